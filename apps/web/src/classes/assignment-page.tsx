import type { Assignment } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { Link, useParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { Notice, publicLink } from "../hall/index.ts";
import { api, connection, serverNow, useApi, useGameOpen, usePush, useSession } from "../session/index.ts";
import {
  Button,
  confirm,
  copyText,
  formatTime,
  Loaded,
  Page,
  Panel,
  Row,
  Stack,
  useAction,
  useT,
} from "../ui/index.ts";
import styles from "./classes.module.css";
import { describe, outOf, State } from "./progress.tsx";
import { Results } from "./results.tsx";
import { EditDialog } from "./setting.tsx";
import { strings } from "./strings.ts";

const words = strings.homework;

function useStart(assignment: string): ReturnType<typeof useAction<[]>> {
  return useAction(async () => {
    // A clock runs from the start, so the screen is fetched before it.
    await import("../quiz/match.tsx");
    navigate(`/match/${(await connection.request("assignment.start", { assignment })).match}`);
  });
}

function OwnWork({ assignment: { id, own, due } }: { assignment: Assignment }): ReactNode {
  const t = useT();
  const [start, busy] = useStart(id);
  const open = useGameOpen("quiz");
  return (
    <Panel>
      <Stack>
        <p>
          <State progress={own} due={due} /> {own.tries > 0 && <span className="dim">{t(words.tries(own.tries))}</span>}
        </p>
        {own.best && (
          <p>
            {t(words.best)} <strong className={styles.score}>{outOf(own.best)}</strong>
          </p>
        )}
        {!own.best && serverNow() > due && <p className="dim">{t(words.willBeLate)}</p>}
        <Button variant="primary" size="large" disabled={!open} busy={busy} onClick={() => start()}>
          {t(own.halfway ? words.resume : own.tries ? words.again : words.start)}
        </Button>
      </Stack>
    </Panel>
  );
}

function Tools({ assignment }: { assignment: Assignment }): ReactNode {
  const t = useT();
  const { id, title, group } = assignment;
  const [editing, setEditing] = useState(false);
  const [start, starting] = useStart(id);
  const path = `/assignments/${id}`;
  const link = publicLink(path, useSession().hall?.publicUrl ?? null, location.origin) ?? location.origin + path;
  const [remove, removing] = useAction(async () => {
    if (!(await confirm({ title: words.askRemove(title), body: words.removeMeans, action: words.remove }))) return;
    await api.call("DELETE /assignments/:id", { params: { id } });
    navigate(`/groups/${group.id}/homework`, { replace: true });
  });
  return (
    <Row>
      <Button size="small" onClick={() => copyText(link)}>
        {t(words.link)}
      </Button>
      <Button size="small" busy={starting} onClick={() => start()}>
        {t(words.tryIt)}
      </Button>
      <Button size="small" onClick={() => setEditing(true)}>
        {t(words.edit)}
      </Button>
      <Button variant="danger" size="small" busy={removing} onClick={() => remove()}>
        {t(words.remove)}
      </Button>
      {editing && <EditDialog assignment={assignment} onClose={() => setEditing(false)} />}
    </Row>
  );
}

function Inside({ assignment }: { assignment: Assignment }): ReactNode {
  const t = useT();
  const { title, group, due } = assignment;
  const subtitle = (
    <>
      <Link href={`/groups/${group.id}/homework`}>{group.name}</Link> · {t(describe(assignment))} ·{" "}
      {t(words.due(formatTime(due)))}
    </>
  );
  return (
    <Page narrow title={title} subtitle={subtitle} className={styles.named}>
      {assignment.class ? <Tools assignment={assignment} /> : <OwnWork assignment={assignment} />}
      {assignment.class && <Results assignment={assignment} />}
    </Page>
  );
}

export default function AssignmentPage(): ReactNode {
  const t = useT();
  const { id = "" } = useParams();
  const found = useApi("GET /assignments/:id", { params: { id } });
  usePush("assignment.changed", ({ group }) => group === found.data?.group.id && found.reload());
  usePush("match.update", ({ result }) => result && found.reload());
  if (found.error?.code === "not_found" || found.error?.code === "invalid_request")
    return <Notice title={t(words.goneTitle)} text={t(words.gone)} />;
  return <Loaded from={found}>{(assignment) => <Inside key={id} assignment={assignment} />}</Loaded>;
}
