import { ROUND_DEFAULTS, type ShownLiveOptions } from "@taoyuan/protocol/quiz";
import { type ReactNode, useState } from "react";
import { openTable } from "../hall/index.ts";
import { lastMaterial, secondsFor } from "../quiz/pages/material.ts";
import OptionsForm from "../quiz/pages/options-form.tsx";
import { useApi, usePush } from "../session/index.ts";
import { Button, Dialog, Empty, LinkButton, Loaded, Pager, Panel, Row, Stack, useAction, useT } from "../ui/index.ts";
import { AssignmentList } from "./progress.tsx";
import { SetDialog } from "./setting.tsx";
import { strings } from "./strings.ts";

const words = strings.homework;

function RoundDialog({ group, onClose }: { group: string; onClose(): void }): ReactNode {
  const t = useT();
  const [options, setOptions] = useState<ShownLiveOptions>({
    ...ROUND_DEFAULTS,
    ...lastMaterial.get(),
    seconds: secondsFor(lastMaterial.get().form),
    hostPlays: false,
  });
  const [open, busy] = useAction(() => openTable({ game: "quiz", options, group }));
  const confirm = (
    <Button variant="primary" busy={busy} onClick={() => open()}>
      {t(words.openTable)}
    </Button>
  );
  return (
    <Dialog wide title={t(words.host)} actions={confirm} onClose={onClose}>
      <OptionsForm options={options} onChange={setOptions} />
    </Dialog>
  );
}

/** A group's homework, and for its leaders the ways to set more. */
export default function Homework({ group, inCharge }: { group: string; inCharge: boolean }): ReactNode {
  const t = useT();
  const [page, setPage] = useState(1);
  const [dialog, setDialog] = useState<"set" | "round" | null>(null);
  const found = useApi("GET /groups/:id/assignments", { params: { id: group }, query: { page } });
  usePush("assignment.changed", (push) => push.group === group && found.reload());
  return (
    <Stack>
      <Row>
        {inCharge && (
          <Button variant="primary" onClick={() => setDialog("set")}>
            {t(words.set)}
          </Button>
        )}
        {inCharge && <Button onClick={() => setDialog("round")}>{t(words.host)}</Button>}
        <LinkButton href={`/classes/${group}/marks`}>{t(strings.marks.title)}</LinkButton>
      </Row>
      <Panel title={t(words.title)}>
        <Loaded from={found}>
          {({ assignments, more }) => (
            <>
              {assignments.length ? <AssignmentList assignments={assignments} /> : <Empty title={t(words.none)} />}
              <Pager page={page} more={more} onChange={setPage} />
            </>
          )}
        </Loaded>
      </Panel>
      {dialog === "set" && <SetDialog group={group} onClose={() => setDialog(null)} />}
      {dialog === "round" && <RoundDialog group={group} onClose={() => setDialog(null)} />}
    </Stack>
  );
}
