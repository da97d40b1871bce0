import type { ReactNode } from "react";
import { Glyph } from "./icon.tsx";
import styles from "./tick.module.css";

type TickProps = { checked: boolean; disabled?: boolean; onChange(checked: boolean): void; children: ReactNode };

/** A checkbox whose whole row takes the press. */
export function Tick({ checked, disabled, onChange, children }: TickProps): ReactNode {
  return (
    <label className={styles.tick}>
      <input type="checkbox" {...{ checked, disabled }} onChange={({ target }) => onChange(target.checked)} />
      <span className={styles.box}>{checked && <Glyph name="check" />}</span>
      <span>{children}</span>
    </label>
  );
}
