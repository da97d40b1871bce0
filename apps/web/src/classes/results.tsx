import type { Assignment, AssignmentResults, Classmate } from "@taoyuan/protocol";
import { ROUND_DEFAULTS, type RunOptions } from "@taoyuan/protocol/quiz";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { openTable } from "../hall/index.ts";
import { secondsFor } from "../quiz/pages/material.ts";
import { SaveFile } from "../saving/save-file.tsx";
import { api, useApi, useRefresh } from "../session/index.ts";
import { Button, DataTable, Empty, Loaded, Panel, Row, Stack, toast, useAction, useT } from "../ui/index.ts";
import styles from "./classes.module.css";
import { outOf, State } from "./progress.tsx";
import { asTitle, tomorrowEvening } from "./setting.tsx";
import { strings } from "./strings.ts";

const words = strings.results;
const REFRESH_MS = 10_000;

/** The number tells namesakes apart, or else the account's name does. */
export function PupilName({ pupil: { alias, name, number } }: { pupil: Classmate }): ReactNode {
  return (
    <>
      <bdi>{alias ?? name}</bdi>{" "}
      <small className="dim">{number ?? (alias && alias !== name && <bdi>{name}</bdi>)}</small>
    </>
  );
}

function Again({ assignment: { title, group }, options }: { assignment: Assignment; options: RunOptions }): ReactNode {
  const t = useT();
  const [set, setting] = useAction(async () => {
    const body = { title: asTitle(t(words.sequel(title))), due: tomorrowEvening(), options };
    const { id } = await api.call("POST /groups/:id/assignments", { params: { id: group.id }, body });
    toast(words.sequelSet);
    navigate(`/assignments/${id}`);
  });
  const [host, hosting] = useAction(() => {
    const live = {
      ...options,
      ...ROUND_DEFAULTS,
      questions: options.keys?.length,
      seconds: secondsFor(options.form),
      hostPlays: false,
    };
    return openTable({ game: "quiz", options: live, group: group.id });
  });
  return (
    <Row>
      <Button variant="primary" busy={setting} onClick={() => set()}>
        {t(words.asHomework)}
      </Button>
      <Button busy={hosting} onClick={() => host()}>
        {t(words.asRound)}
      </Button>
    </Row>
  );
}

function Missed({
  assignment,
  results: { missed, again },
}: {
  assignment: Assignment;
  results: AssignmentResults;
}): ReactNode {
  const t = useT();
  return (
    <Panel title={t(words.missed)}>
      <Stack gap={8}>
        {again && <Again assignment={assignment} options={again} />}
        <ol className={styles.list} aria-label={t(words.missed)}>
          {missed.map(({ key, front, back, count }) => (
            <li key={key} className={styles.entry}>
              <p>
                <b>{front}</b> <span className="dim">{back}</span>
              </p>
              <span className={styles.whole}>{t(words.pupils(count))}</span>
            </li>
          ))}
        </ol>
      </Stack>
    </Panel>
  );
}

function Pupils({ rows, due }: { rows: AssignmentResults["rows"]; due: number }): ReactNode {
  const t = useT();
  if (!rows.length) return <Empty title={t(strings.noPupils)} />;
  return (
    <DataTable label={t(words.title)}>
      <thead>
        <tr>
          <th>{t(strings.name)}</th>
          <th>{t(words.state)}</th>
          <th>{t(words.tries)}</th>
          <th>{t(strings.homework.best)}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <th scope="row">
              <PupilName pupil={row} />
            </th>
            <td>
              <State progress={row} due={due} />
            </td>
            <td>{row.tries}</td>
            <td className={styles.whole}>{row.best ? outOf(row.best) : "–"}</td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

/** For the class's leaders. */
export function Results({ assignment }: { assignment: Assignment }): ReactNode {
  const t = useT();
  const params = { id: assignment.id };
  const found = useApi("GET /assignments/:id/results", { params });
  useRefresh(found, REFRESH_MS);
  const save = (
    <SaveFile
      name={assignment.title}
      label={t(strings.download)}
      load={(language) => api.call("GET /assignments/:id/results.csv", { params, query: { language } })}
    />
  );
  const show = (results: AssignmentResults): ReactNode => {
    const { rows, missed } = results;
    return (
      <>
        <Panel title={t(strings.homework.doneBy(rows.filter(({ best }) => best).length, rows.length))} actions={save}>
          <Pupils rows={rows} due={assignment.due} />
        </Panel>
        {missed.length > 0 && <Missed {...{ assignment, results }} />}
      </>
    );
  };
  return <Loaded from={found}>{show}</Loaded>;
}
