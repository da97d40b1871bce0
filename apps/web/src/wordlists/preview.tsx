import { applyChange, type Entry, type ListPreview, type RowNote } from "@taoyuan/protocol/wordlists";
import { type ReactNode, useState } from "react";
import { confirm, Panel, Stack, useT } from "../ui/index.ts";
import { type Editing, EntryDialog, type SaveChange } from "./entry-dialog.tsx";
import { EntryTable } from "./entry-table.tsx";
import { LeftOutNotes, RowNotes } from "./notes.tsx";
import { strings } from "./strings.ts";

export type Draft = { file: Blob; name: string; preview: ListPreview };

/** What the form above a preview is given. The file is null once the entries differ from it. */
export type Saving = { name: string; file: Blob | null; entries: Entry[]; onBack(): void };

type Props = { draft: Draft; onBack(): void; form(saving: Saving): ReactNode };

export function Preview({ draft: { file, name, preview }, onBack, form }: Props): ReactNode {
  const t = useT();
  const [entries, setEntries] = useState(preview.entries);
  const [skipped, setSkipped] = useState(preview.skipped);
  const [editing, setEditing] = useState<(Editing & { mends?: RowNote }) | null>(null);
  const isEdited = entries !== preview.entries;

  const change: SaveChange = async (made) => {
    const changed = [...entries];
    applyChange(changed, made);
    setEntries(changed);
    setSkipped(skipped.filter((note) => note !== editing?.mends));
  };
  const mend = (note: RowNote): void => {
    const entry = note.reason === "no_word" ? { meaning: note.text } : { word: note.text };
    setEditing({ entry, place: null, mends: note });
  };
  const back = async (): Promise<void> => {
    if (!isEdited || (await confirm({ title: strings.discardAsk, action: strings.discard }))) onBack();
  };
  return (
    <Panel title={t(strings.found(entries.length))}>
      <Stack>
        {form({ name, file: isEdited ? null : file, entries, onBack: back })}
        <LeftOutNotes columns={preview.leftOut} />
        <RowNotes title={t(strings.skipped(skipped.length))} notes={skipped} onAdd={mend} />
        <RowNotes title={t(strings.warned(preview.warnings.length))} notes={preview.warnings} />
        <EntryTable entries={entries} pageSize={20} onEdit={setEditing} />
      </Stack>
      {editing && <EntryDialog entries={entries} editing={editing} onSave={change} onClose={() => setEditing(null)} />}
    </Panel>
  );
}
