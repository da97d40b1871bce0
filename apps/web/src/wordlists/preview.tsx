import { type ListPreview, type RowNote, rowReasons } from "@taoyuan/protocol/wordlists";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { api } from "../session/index.ts";
import { Panel, Stack, useT } from "../ui/index.ts";
import { EntryTable, numbered } from "./entry-table.tsx";
import { NameForm } from "./name-form.tsx";
import { Paged } from "./paged.tsx";
import { strings } from "./strings.ts";
import styles from "./wordlists.module.css";

export type Draft = { file: Blob; name: string; preview: ListPreview };

function Notes({ title, notes }: { title: string; notes: RowNote[] }): ReactNode {
  const t = useT();
  if (!notes.length) return null;
  return (
    <section className={styles.notes} aria-label={title}>
      <h3>{title}</h3>
      <Paged items={[...notes.entries()]} size={5}>
        {(shown) => (
          <ul>
            {shown.map(([key, { sheet, line, reason, text }]) => (
              <li key={key}>
                {[sheet, t(strings.line(line)), t(rowReasons[reason])].filter(Boolean).join(" · ")}
                <small className="dim">{text}</small>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}

export function Preview({ draft, onBack }: { draft: Draft; onBack(): void }): ReactNode {
  const t = useT();
  const { size, entries, skipped, warnings } = draft.preview;
  const save = async (name: string): Promise<void> => {
    const { id } = await api.call("POST /wordlists", { query: { name }, file: draft.file });
    navigate(`/wordlists/${id}`);
  };
  return (
    <Panel title={t(strings.found(size))}>
      <Stack>
        <NameForm
          initial={draft.name}
          hint={t(strings.privateAtFirst)}
          leave={t(strings.back)}
          onLeave={onBack}
          onSave={save}
        />
        <Notes title={t(strings.skipped(skipped.length))} notes={skipped} />
        <Notes title={t(strings.warned(warnings.length))} notes={warnings} />
        <EntryTable entries={numbered(entries)} pageSize={20} />
        {entries.length < size && <small className="dim">{t(strings.onlyFirst)}</small>}
      </Stack>
    </Panel>
  );
}
