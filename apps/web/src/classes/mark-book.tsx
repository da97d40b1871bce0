import type { Group, Term } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { modeNames } from "../quiz/names.ts";
import { SaveFile } from "../saving/save-file.tsx";
import { api, useApi } from "../session/index.ts";
import {
  confirm,
  DataTable,
  Empty,
  Field,
  formatTime,
  IconButton,
  Loaded,
  Panel,
  Row,
  Stack,
  Tag,
  useAction,
  useT,
} from "../ui/index.ts";
import styles from "./classes.module.css";
import { outOf } from "./progress.tsx";
import { PupilName } from "./results.tsx";
import { strings } from "./strings.ts";

const words = strings.marks;

function Marks({ term: { columns, rows, more }, onDrop }: { term: Term; onDrop?(match: string): void }): ReactNode {
  const t = useT();
  if (!rows.length || !columns.length) return <Empty title={t(rows.length ? words.none : strings.noPupils)} />;
  return (
    <>
      {more && <p className="dim">{t(words.more)}</p>}
      <DataTable label={t(words.title)}>
        <thead>
          <tr>
            <th>{t(strings.name)}</th>
            {columns.map(({ kind, id, title, at }) => (
              <th key={id}>
                {kind === "assignment" ? (
                  <Link href={`/assignments/${id}`} className={styles.head}>
                    {t(title)}
                  </Link>
                ) : (
                  <span className={styles.head}>{t(title)}</span>
                )}
                <small>
                  {kind === "round" && `${t(modeNames.live)} `}
                  {t(formatTime(at))}
                </small>
                {kind === "round" && onDrop && (
                  <IconButton glyph="close" label={t(words.drop)} onClick={() => onDrop(id)} />
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className={styles.whole}>
          {rows.map((row) => (
            <tr key={row.id}>
              <th scope="row">
                <PupilName pupil={row} />
              </th>
              {row.marks.map((mark, column) => (
                <td key={columns[column]?.id}>
                  {mark ? outOf(mark) : "–"} {mark?.late && <Tag tone="gold">{t(strings.states.late)}</Tag>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </DataTable>
    </>
  );
}

/** Pupils against homework and live rounds. A pupil gets only their own row. */
export function MarkBook({ group: { id, name, role } }: { group: Group }): ReactNode {
  const t = useT();
  const [days, setDays] = useState({ from: "", to: "" });
  const [params, query] = [{ id }, { from: days.from || undefined, to: days.to || undefined }];
  const found = useApi("GET /groups/:id/marks", { params, query });
  const [drop] = useAction(async (match: string) => {
    if (!(await confirm({ title: words.drop, body: words.dropMeans, action: strings.homework.remove }))) return;
    await api.call("DELETE /groups/:id/rounds/:match", { params: { id, match } });
    found.reload();
  });
  return (
    <Panel>
      <Stack>
        <div className={styles.pair}>
          {(["from", "to"] as const).map((end) => (
            <Field
              key={end}
              type="date"
              max="2999-12-31"
              label={t(words[end])}
              value={days[end]}
              onChange={(day) => setDays({ ...days, [end]: day })}
            />
          ))}
        </div>
        <Loaded from={found}>{(term) => <Marks term={term} onDrop={role === "member" ? undefined : drop} />}</Loaded>
        <Row justify="flex-end">
          <SaveFile
            name={`${name} ${t(words.title)}`}
            label={t(strings.download)}
            load={(language) => api.call("GET /groups/:id/marks.csv", { params, query: { ...query, language } })}
          />
        </Row>
      </Stack>
    </Panel>
  );
}
