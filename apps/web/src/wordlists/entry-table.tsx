import quill from "virtual:icon/quill-ink";
import { type Entry, unitsOf } from "@taoyuan/protocol/wordlists";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { Button, DataTable, Empty, Icon, IconButton, SearchField, Select, Stack, useT } from "../ui/index.ts";
import type { Editing } from "./entry-dialog.tsx";
import { Paged } from "./paged.tsx";
import { strings } from "./strings.ts";
import styles from "./wordlists.module.css";

/** With its place in the list, by which a quiz's range is given. */
type Numbered = { entry: Entry; place: number };
type Editable = { onEdit?(editing: Editing): void };

function Rows({ rows, onEdit }: Editable & { rows: Numbered[] }): ReactNode {
  const t = useT();
  return (
    <DataTable label={t(strings.allEntries)}>
      <thead>
        <tr>
          <th className={styles.place}>{t(strings.place)}</th>
          <th className={styles.word}>{t(strings.word)}</th>
          <th>{t(strings.meaning)}</th>
          {onEdit && <th className={styles.edit}>{t(strings.edit)}</th>}
        </tr>
      </thead>
      <tbody className={styles.entries}>
        {rows.map(({ place, entry }) => (
          <tr key={place}>
            <td className={styles.place}>{place}</td>
            <td>
              <b>{entry.word}</b> {entry.phonetic && <small className="dim">/{entry.phonetic}/</small>}
              {entry.unit && <small className={styles.aside}>{entry.unit}</small>}
            </td>
            <td>
              {entry.meaning}
              {entry.example && <small className={styles.aside}>{entry.example}</small>}
            </td>
            {onEdit && (
              <td className={styles.edit}>
                <IconButton label={t(strings.editWord(entry.word))} onClick={() => onEdit({ entry, place })}>
                  <Icon icon={quill} size={20} />
                </IconButton>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

/** A list's entries, to be searched and narrowed to a unit. */
export function EntryTable({
  entries,
  pageSize,
  onEdit,
}: Editable & { entries: Entry[]; pageSize: number }): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState("");
  const [chosen, setChosen] = useState("");
  const sought = useDeferredValue(typed.trim().toLowerCase());
  const units = useMemo(() => unitsOf(entries).map(({ name }) => ({ value: name, label: name })), [entries]);
  const unit = units.some(({ value }) => value === chosen) ? chosen : "";
  const found = useMemo(() => {
    const fits = (entry: Entry): boolean =>
      (!unit || entry.unit === unit) && [entry.word, entry.meaning].some((text) => text.toLowerCase().includes(sought));
    return entries.flatMap((entry, index) => (fits(entry) ? { entry, place: index + 1 } : []));
  }, [entries, unit, sought]);
  const add = (): void => onEdit?.({ entry: { unit: unit || entries[entries.length - 1]?.unit }, place: null });
  return (
    <Stack>
      <div className={styles.tools}>
        <SearchField label={t(strings.search)} value={typed} onChange={setTyped} />
        {units.length > 0 && (
          <Select
            label={t(strings.unit)}
            hideLabel
            value={unit}
            options={[{ value: "", label: t(strings.allUnits) }, ...units]}
            onChange={setChosen}
          />
        )}
        {onEdit && <Button onClick={add}>{t(strings.addEntry)}</Button>}
      </div>
      {found.length === 0 && <Empty title={t(strings.noMatch)} />}
      {found.length > 0 && (
        <Paged key={`${unit} ${sought}`} items={found} size={pageSize}>
          {(rows) => <Rows rows={rows} onEdit={onEdit} />}
        </Paged>
      )}
    </Stack>
  );
}
