import { limits, type Season } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { check, Form } from "../hall/index.ts";
import { api, serverNow, useSession } from "../session/index.ts";
import { Button, confirm, Dialog, Field, Stack, Switch, useAction, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

const USUAL_DAYS = 90;
const DAY_MS = 86_400_000;

type SeasonDialogProps = {
  group?: string;
  /** Absent for a new one. */
  season?: Season;
  /** With null once it is deleted. */
  onSaved(id: string | null): void;
  onClose(): void;
};

export function SeasonDialog({ group, season, onSaved, onClose }: SeasonDialogProps): ReactNode {
  const t = useT();
  const timeZone = useSession().hall?.timeZone;
  const dayIn = (days: number): string =>
    new Date(serverNow() + days * DAY_MS).toLocaleDateString("sv-SE", { timeZone });
  const [plan, setPlan] = useState(
    season ?? { name: "", firstDay: dayIn(0), lastDay: dayIn(USUAL_DAYS), rated: !group },
  );
  const { name, firstDay, lastDay, rated } = plan;
  const change = (changes: Partial<typeof plan>): void => setPlan({ ...plan, ...changes });

  async function submit(): Promise<void> {
    check(firstDay && lastDay ? null : strings.needsDays);
    const { id } = season
      ? await api.call("PATCH /seasons/:id", { params: { id: season.id }, body: { name, lastDay } })
      : await api.call("POST /seasons", { body: { name, firstDay, lastDay, rated, group } });
    onSaved(id);
  }
  const [remove, removing] = useAction(async ({ id, name }: Season) => {
    if (!(await confirm({ title: strings.askRemove(name), action: strings.remove }))) return;
    await api.call("DELETE /seasons/:id", { params: { id } });
    onSaved(null);
  });

  return (
    <Dialog title={t(season ? strings.edit : strings.create)} onClose={onClose}>
      <Stack>
        <Form action={strings.save} submit={submit}>
          <Field
            label={t(strings.name)}
            autoFocus
            autoComplete="off"
            maxLength={limits.seasons.name}
            value={name}
            onChange={(name) => change({ name })}
          />
          <Field
            label={t(strings.firstDay)}
            type="date"
            hint={!season && t(strings.firstDayHint)}
            disabled={season !== undefined}
            value={firstDay}
            onChange={(firstDay) => change({ firstDay })}
          />
          <Field
            label={t(strings.lastDay)}
            type="date"
            disabled={season?.state === "ended"}
            value={lastDay}
            onChange={(lastDay) => change({ lastDay })}
          />
          {!season && (
            <Switch
              label={t(strings.ratedOnly)}
              hint={t(strings.ratedHint)}
              checked={rated}
              onChange={(rated) => change({ rated })}
            />
          )}
        </Form>
        {season && (
          <Button variant="danger" busy={removing} onClick={() => remove(season)}>
            {t(strings.remove)}
          </Button>
        )}
      </Stack>
    </Dialog>
  );
}
