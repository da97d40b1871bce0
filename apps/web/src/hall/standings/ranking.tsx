import type { UserRef } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { cx, DataTable, useT } from "../../ui/index.ts";
import { UserName } from "../people/user-name.tsx";
import styles from "./standings.module.css";
import { strings } from "./strings.ts";

export type Column<Entry> = {
  label: string;
  cell(entry: Entry): ReactNode;
  /** Left out on a phone. */
  minor?: boolean;
};

type RankingProps<Entry> = { label: string; entries: Entry[]; own: Entry | null; columns: Column<Entry>[] };

export function Medal({ rank }: { rank: number }): ReactNode {
  return <span className={cx(styles.medal, [styles.first, styles.second, styles.third][rank - 1])}>{rank}</span>;
}

export function Rating({ rating, provisional }: { rating: number; provisional: boolean }): ReactNode {
  const t = useT();
  return (
    <span className={styles.rating}>
      {rating}
      {provisional && <abbr title={t(strings.provisional)}>?</abbr>}
    </span>
  );
}

/** A page of ranked rows, and below them the viewer's own if it is on another page. */
export function Ranking<Entry extends UserRef & { rank: number }>(props: RankingProps<Entry>): ReactNode {
  const { label, entries, own, columns } = props;
  const t = useT();
  const rows = own && !entries.some(({ id }) => id === own.id) ? [...entries, own] : entries;
  const look = ({ minor }: Column<Entry>): string => cx(styles.figure, minor && styles.minor);
  return (
    <DataTable label={label}>
      <thead>
        <tr>
          <th className={styles.rank}>{t(strings.rank)}</th>
          <th>{t(strings.player)}</th>
          {columns.map((column) => (
            <th key={column.label} className={look(column)}>
              {column.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((entry) => (
          <tr key={entry.id} aria-current={entry.id === own?.id}>
            <td>
              <Medal rank={entry.rank} />
            </td>
            <th scope="row" className={styles.player}>
              <UserName user={entry} />
            </th>
            {columns.map((column) => (
              <td key={column.label} className={look(column)}>
                {column.cell(entry)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}
