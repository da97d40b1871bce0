// What a preview says beside its entries.
import { type LeftOut, type RowNote, rowReasons } from "@taoyuan/protocol/wordlists";
import type { ReactNode } from "react";
import { Button, useT } from "../ui/index.ts";
import { Paged } from "./paged.tsx";
import { strings } from "./strings.ts";
import styles from "./wordlists.module.css";

type Props<Note> = { title: string; notes: Note[]; children(note: Note): ReactNode };

function Notes<Note>({ title, notes, children }: Props<Note>): ReactNode {
  if (!notes.length) return null;
  return (
    <section className={styles.notes} aria-label={title}>
      <h3>{title}</h3>
      <Paged items={[...notes.entries()]} size={5}>
        {(shown) => (
          <ul>
            {shown.map(([key, note]) => (
              <li key={key}>{children(note)}</li>
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}

const NO_ENTRY = ["heading", "duplicate", "hidden_sheet"];

export function RowNotes({
  title,
  notes,
  onAdd,
}: Omit<Props<RowNote>, "children"> & { onAdd?(note: RowNote): void }): ReactNode {
  const t = useT();
  return (
    <Notes title={title} notes={notes}>
      {(note) => (
        <>
          <span>
            {[note.sheet, t(strings.line(note.line)), t(rowReasons[note.reason])].filter(Boolean).join(" · ")}
            <small className="dim">{note.text}</small>
          </span>
          {onAdd && !NO_ENTRY.includes(note.reason) && (
            <Button size="small" onClick={() => onAdd(note)}>
              {t(strings.addSkipped)}
            </Button>
          )}
        </>
      )}
    </Notes>
  );
}

export function LeftOutNotes({ columns }: { columns: LeftOut[] }): ReactNode {
  const t = useT();
  return (
    <Notes title={t(strings.leftOut(columns.length))} notes={columns}>
      {({ sheet, name, text }) => (
        <span>
          {[sheet, name || t(strings.unnamed)].filter(Boolean).join(" · ")}
          {text && <small className="dim">{text} …</small>}
        </span>
      )}
    </Notes>
  );
}
