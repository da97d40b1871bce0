import { Refusal } from "@taoyuan/protocol";
import {
  type Change,
  cleanEntry,
  type Entry,
  FIELDS,
  faultIn,
  type Field as Name,
  unitsOf,
} from "@taoyuan/protocol/wordlists";
import { type FormEvent, type ReactNode, useId, useMemo, useState } from "react";
import { Button, common, confirm, Dialog, Field, Stack, TextArea, useAction, useT } from "../ui/index.ts";
import { areEqual, findAgain, placeFor } from "./places.ts";
import { strings } from "./strings.ts";
import styles from "./wordlists.module.css";

/** An entry to correct, with its place, or what a new one starts from. */
export type Editing = { entry: Entry; place: number } | { entry: Partial<Entry>; place: null };

/** It rejects with `stale_version` once it has brought the entries up to date. */
export type SaveChange = (change: Change) => Promise<void>;

type Props = { entries: Entry[]; editing: Editing; onSave: SaveChange; onClose(): void };

const LABELS = { ...strings, example: strings.exampleOf };
const AS_TYPED = { autoCapitalize: "none", autoComplete: "off", spellCheck: false } as const;

/** One entry's form. The list may change under it, so it holds only the fields that were typed in. */
export function EntryDialog({ entries, editing, onSave, onClose }: Props): ReactNode {
  const t = useT();
  const id = useId();
  const [typed, setTyped] = useState<Partial<Entry>>({});
  const [tried, setTried] = useState(false);
  const [overtaken, setOvertaken] = useState(false);
  const [atFirst] = useState(entries);
  const place = useMemo(() => editing.place && findAgain(atFirst, editing.place, entries), [atFirst, entries, editing]);
  const units = useMemo(() => unitsOf(entries), [entries]);
  const current = place ? entries[place - 1] : undefined;
  const values = { ...(current ?? editing.entry), ...typed };
  const entry = cleanEntry(values);

  const [send, busy] = useAction(async (change: Change) => {
    if (
      change.op === "remove" &&
      !(await confirm({ title: strings.removeEntryAsk(entry.word), action: strings.remove }))
    )
      return;
    try {
      await onSave(change);
      onClose();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale_version")) throw error;
      setOvertaken(true);
    }
  });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    setTried(true);
    if (FIELDS.some((name) => faultIn(entry, name))) return;
    if (current && areEqual(current, entry)) onClose();
    else send(place ? { op: "set", place, entry } : { op: "add", place: placeFor(entries, entry), entry });
  };
  const wiring = (name: Name): { label: string; value: string; error: string | null; onChange(text: string): void } => {
    const fault = tried && faultIn(entry, name);
    const onChange = (text: string): void => setTyped((old) => ({ ...old, [name]: text }));
    return { label: t(LABELS[name]), value: values[name] ?? "", error: fault ? t(fault) : null, onChange };
  };

  const differs = editing.place !== null && !(current && areEqual(current, editing.entry));
  const news = current ? strings.nowReads(Object.values(current).filter(Boolean).join(" · ")) : strings.nowGone;
  const actions = (
    <>
      {place && entries.length > 1 && (
        <Button variant="danger" busy={busy} onClick={() => send({ op: "remove", place })}>
          {t(strings.remove)}
        </Button>
      )}
      <Button onClick={onClose}>{t(common.cancel)}</Button>
      <Button type="submit" form={id} variant="primary" busy={busy}>
        {t(strings.save)}
      </Button>
    </>
  );
  // Once something is typed, a stray tap beside the box must not lose it.
  const close = Object.keys(typed).length ? undefined : onClose;
  return (
    <Dialog title={t(place ? strings.editing(place) : strings.addEntry)} actions={actions} onClose={close}>
      <form id={id} onSubmit={submit}>
        <Stack gap={10}>
          {(overtaken || (differs && !busy)) && (
            <p role="alert" className={styles.problem}>
              {overtaken && t(strings.overtaken)} {differs && t(news)}
            </p>
          )}
          <Field {...wiring("word")} {...AS_TYPED} />
          <TextArea {...wiring("meaning")} rows={2} />
          <div className={styles.pair}>
            <Field {...wiring("phonetic")} {...AS_TYPED} />
            <Field {...wiring("unit")} {...AS_TYPED} list={`${id}units`} />
          </div>
          <datalist id={`${id}units`}>
            {units.map(({ name }) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          <TextArea {...wiring("example")} rows={2} />
          {!place && <small className="dim">{t(strings.goesAt(placeFor(entries, entry)))}</small>}
        </Stack>
      </form>
    </Dialog>
  );
}
