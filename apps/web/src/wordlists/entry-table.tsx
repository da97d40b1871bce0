import type { Entry } from "@taoyuan/protocol/wordlists";
import type { ReactNode } from "react";
import { DataTable, useT } from "../ui/index.ts";
import { Paged } from "./paged.tsx";
import { strings } from "./strings.ts";
import styles from "./wordlists.module.css";

/** With its place in the list, by which a quiz's range is given. */
type Numbered = Entry & { place: number };

export const numbered = (entries: Entry[]): Numbered[] =>
  entries.map((entry, index) => ({ ...entry, place: index + 1 }));

export function EntryTable({ entries, pageSize }: { entries: Numbered[]; pageSize: number }): ReactNode {
  const t = useT();
  return (
    <Paged items={entries} size={pageSize}>
      {(shown) => (
        <DataTable label={t(strings.allEntries)}>
          <thead>
            <tr>
              <th className={styles.place}>{t(strings.place)}</th>
              <th className={styles.word}>{t(strings.word)}</th>
              <th>{t(strings.meaning)}</th>
            </tr>
          </thead>
          <tbody className={styles.entries}>
            {shown.map(({ place, word, phonetic, meaning }) => (
              <tr key={place}>
                <td className={styles.place}>{place}</td>
                <td>
                  <b>{word}</b> {phonetic && <small className="dim">/{phonetic}/</small>}
                </td>
                <td>{meaning}</td>
              </tr>
            ))}
          </tbody>
        </DataTable>
      )}
    </Paged>
  );
}
