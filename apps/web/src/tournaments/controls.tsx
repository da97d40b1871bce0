import { isBlank, type Text } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { api } from "../session/index.ts";
import {
  Button,
  confirm,
  Dialog,
  fromTimeField,
  Row,
  Stack,
  toTimeField,
  useAction,
  usePressGuard,
  useT,
} from "../ui/index.ts";
import { useScene } from "./scene.ts";
import { NameField, type Schedule, TimeFields } from "./schedule-fields.tsx";
import { strings } from "./strings.ts";

const say = strings.organise;

type Order =
  `${"PUT" | "DELETE"} /tournaments/:id/pause` | `POST /tournaments/:id/${"start" | "end"}` | "DELETE /tournaments/:id";

function EditDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { tournament, reload } = useScene();
  const { id, name, startsAt, checkIn, waitMinutes, state } = tournament;
  const [schedule, setSchedule] = useState<Schedule>({
    name,
    waitMinutes,
    start: toTimeField(startsAt),
    checkIn: checkIn !== "off",
  });
  const [save, busy] = useAction(async () => {
    const { start, checkIn, ...always } = schedule;
    const body = state === "open" ? { ...always, checkIn, startsAt: fromTimeField(start) } : always;
    await api.call("PATCH /tournaments/:id", { params: { id }, body });
    reload();
    onClose();
  });
  const submit = (
    <Button variant="primary" busy={busy} disabled={isBlank(schedule.name)} onClick={() => save()}>
      {t(strings.form.save)}
    </Button>
  );
  return (
    <Dialog title={t(say.edit)} onClose={onClose} actions={submit}>
      <Stack>
        <NameField schedule={schedule} onChange={setSchedule} />
        <TimeFields schedule={schedule} onChange={setSchedule} hasStarted={state !== "open"} />
      </Stack>
    </Dialog>
  );
}

/** The buttons of whoever may run or delete the tournament. */
export function Controls(): ReactNode {
  const t = useT();
  const { tournament, reload } = useScene();
  const { id, state, paused, may, checkIn, standings, group } = tournament;
  const [isEditing, setEditing] = useState(false);
  const guard = usePressGuard(`${state} ${paused}`);
  const [order, busy] = useAction(async (route: Order, action: Text, question?: { title: Text; body: Text }) => {
    if (question && !(await confirm({ ...question, action }))) return;
    await api.call(route, { params: { id } });
    if (route === "DELETE /tournaments/:id") navigate(group ? `/groups/${group.id}/events` : "/tournaments");
    else reload();
  });
  const button = (route: Order, label: Text, question?: { title: Text; body: Text }): ReactNode => (
    <Button
      variant={label === say.delete ? "quiet" : "secondary"}
      busy={busy}
      onClick={() => order(route, label, question)}
    >
      {t(label)}
    </Button>
  );

  const runs = may.organise && state !== "finished";
  if (!runs && !may.delete) return null;
  const field = standings.filter(({ checkedIn }) => checkedIn || checkIn === "off").length;
  return (
    <section aria-label={t(say.title)} {...guard.props}>
      <Row>
        {runs &&
          state === "open" &&
          button("POST /tournaments/:id/start", say.start, { title: say.startTitle, body: say.startBody(field) })}
        {runs && state === "running" && (
          <>
            {paused
              ? button("DELETE /tournaments/:id/pause", say.resume)
              : button("PUT /tournaments/:id/pause", say.pause)}
            {button("POST /tournaments/:id/end", say.end, { title: say.endTitle, body: say.endBody })}
          </>
        )}
        {runs && <Button onClick={() => setEditing(true)}>{t(say.edit)}</Button>}
        {may.delete && button("DELETE /tournaments/:id", say.delete, { title: say.deleteTitle, body: say.deleteBody })}
      </Row>
      {isEditing && <EditDialog onClose={() => setEditing(false)} />}
    </section>
  );
}
