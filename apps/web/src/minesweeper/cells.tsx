import bomb from "virtual:icon/unlit-bomb";
import { memo, type ReactNode } from "react";
import { cx, Glyph, Icon, useT } from "../ui/index.ts";
import styles from "./board.module.css";
import type { Mark } from "./marks.ts";
import { strings } from "./strings.ts";

export const cellId = (cell: number): string => `cell-${cell}`;

/** A general's pennant. */
export function Pennant(): ReactNode {
  return (
    <svg className={styles.pennant} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M7.5 3.5l13 6.2-13 5.3z" fill="#d8352a" stroke="#f6ecd6" strokeWidth="1.1" strokeLinejoin="round" />
      <path d="M7 2.5v18M4 21h7" fill="none" stroke="#ffd77e" strokeWidth="1.8" strokeLinecap="round" />
    </svg>
  );
}

function pictureOf({ face, accent }: Mark): ReactNode {
  if (typeof face === "number") return face || null;
  if (face === "flag" || face === "wrongFlag") return <Pennant />;
  if (face === "mine" || face === "exploded") return <Icon icon={bomb} size="72%" />;
  return accent === "safe" || accent === "start" ? <Glyph name="check" size="70%" /> : null;
}

const Cell = memo(function Cell({ cell, face, accent, cursor }: Mark & { cell: number; cursor: boolean }): ReactNode {
  const t = useT();
  const what = typeof face === "number" ? face : t(strings.cells[face === "pressed" ? "covered" : face]);
  return (
    // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: the grid holds the focus, and names its active cell
    <div
      role="gridcell"
      id={cellId(cell)}
      data-cell={cell}
      aria-label={accent ? `${what}, ${t(strings.cells[accent])}` : String(what)}
      className={cx(
        styles.cell,
        typeof face === "number" ? cx(styles.open, styles[`n${face}`]) : styles[face],
        accent && styles[accent],
        cursor && styles.cursor,
      )}
    >
      {pictureOf({ face, accent })}
    </div>
  );
});

type RowProps = { first: number; marks: Mark[]; cursor: number | null };

const sameRow = (a: RowProps, b: RowProps): boolean =>
  a.cursor === b.cursor &&
  a.marks.every(({ face, accent }, x) => face === b.marks[x]?.face && accent === b.marks[x]?.accent);

/** Only the rows that a move changes are drawn again, which keeps 2,500 cells quick. */
export const CellRow = memo(function CellRow({ first, marks, cursor }: RowProps): ReactNode {
  const numbered = marks.map((mark, x) => ({ ...mark, cell: first + x }));
  return (
    // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: as for a cell
    <div role="row" className={styles.row}>
      {numbered.map((each) => (
        <Cell key={each.cell} {...each} cursor={each.cell === cursor} />
      ))}
    </div>
  );
}, sameRow);
