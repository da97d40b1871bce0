import { classLimits, type Group, type Listed, Refusal, type Roster, rosterReasons, toCsv } from "@taoyuan/protocol";
import { type ReactNode, useRef, useState } from "react";
import { api } from "../session/index.ts";
import { Button, errorText, Panel, Row, Stack, TextArea, useAction, useT } from "../ui/index.ts";
import { useFileDrop } from "../wordlists/use-file-drop.ts";
import styles from "./classes.module.css";
import { Slips, useSlips } from "./slips.tsx";
import { strings } from "./strings.ts";
import { Ticks } from "./ticks.tsx";

const words = strings.roster;
/** Says that pasted text is UTF-8, so that the hall need not guess. */
const UTF8_MARK = "\ufeff";

function Source({ id, onRead }: { id: string; onRead(roster: Roster): void }): ReactNode {
  const t = useT();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<unknown>(null);
  const [read, busy] = useAction(async (file: Blob) => {
    if (file.size > classLimits.roster.bytes) return setProblem(new Refusal("too_large", words.tooLarge));
    await api.call("POST /groups/:id/roster/preview", { params: { id }, file }).then(onRead, setProblem);
  });
  useFileDrop(read);
  return (
    <Panel>
      <Stack>
        <Button busy={busy} onClick={() => input.current?.click()}>
          {t(words.choose)}
        </Button>
        <input
          ref={input}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) read(target.files[0]);
            // So that the same file, once mended, can be chosen again.
            target.value = "";
          }}
        />
        <TextArea
          label={t(words.names)}
          hint={t(words.hint)}
          error={problem ? t(errorText(problem)) : null}
          placeholder={t(words.example)}
          rows={8}
          spellCheck={false}
          value={text}
          onChange={setText}
        />
        <Button variant="primary" disabled={!text.trim()} busy={busy} onClick={() => read(new Blob([UTF8_MARK, text]))}>
          {t(words.preview)}
        </Button>
      </Stack>
    </Panel>
  );
}

type PreviewProps = { roster: Roster; make(people: Listed[]): Promise<void>; onBack(): void };

function Preview({ roster: { people, skipped }, make, onBack }: PreviewProps): ReactNode {
  const t = useT();
  const sheets = [...new Set(people.map(({ sheet }) => sheet))];
  // A workbook often has a sheet for each class of the year.
  const [ticked, setTicked] = useState(people.filter(({ sheet }) => sheet === sheets[0]));
  const [confirm, busy] = useAction(() => make(people.filter((person) => ticked.includes(person))));
  const tooMany = ticked.length > classLimits.roster.accounts;
  const show = ({ alias, number }: Listed): ReactNode => (
    <>
      <bdi>{alias}</bdi> <small className="dim">{number}</small>
    </>
  );
  return (
    <>
      <Panel title={t(words.found(people.length))}>
        <Stack>
          {sheets.map((sheet) => (
            <Ticks
              key={sheet ?? ""}
              label={sheet ?? t(strings.all)}
              items={people.filter((person) => person.sheet === sheet)}
              {...{ ticked, show }}
              onChange={setTicked}
            />
          ))}
          <p className="dim">{t(tooMany ? words.tooMany : words.public)}</p>
          <Row>
            <Button variant="primary" disabled={tooMany || !ticked.length} busy={busy} onClick={() => confirm()}>
              {t(words.make(ticked.length))}
            </Button>
            <Button onClick={onBack}>{t(words.another)}</Button>
          </Row>
        </Stack>
      </Panel>
      {skipped.length > 0 && (
        <Panel title={t(words.skipped)}>
          <ul className={styles.list}>
            {skipped.map(({ sheet, line, reason, text }, place) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: the list is fixed, and a row may be in it twice
              <li key={place} className={styles.entry}>
                <p>
                  <bdi>{text}</bdi> <span className="dim">{t(rosterReasons[reason])}</span>
                </p>
                <small className="dim">{[sheet, t(words.line(line))].join(" ")}</small>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

/** From a file or pasted names, through a preview, to the slips. */
export function RosterSteps({ group }: { group: Group }): ReactNode {
  const [roster, setRoster] = useState<Roster | null>(null);
  const [slips, setSlips] = useSlips(group.id);
  if (slips.length) return <Slips {...{ group, slips }} onDone={() => setSlips([])} />;
  if (!roster) return <Source id={group.id} onRead={setRoster} />;

  async function make(people: Listed[]): Promise<void> {
    // The hall passes over members by name, and so needs to see them beside a namesake who is new.
    const members = roster?.skipped.flatMap(({ reason, text }) => (reason === "member" ? [[text, ""]] : [])) ?? [];
    const rows = people.map(({ alias, number }) => [alias, number ?? ""]);
    const file = new Blob([toCsv([["Name", "No."], ...members, ...rows])]);
    const { accounts } = await api.call("POST /groups/:id/roster", { params: { id: group.id }, file });
    if (!accounts.length) throw new Refusal("name_taken", words.madeAlready);
    setSlips(accounts);
    setRoster(null);
  }
  return <Preview roster={roster} make={make} onBack={() => setRoster(null)} />;
}
