import type { ReactNode } from "react";
import styles from "./figures.module.css";

/** A gain or a loss, with its sign. */
export function Change({ by }: { by: number }): ReactNode {
  if (by === 0) return <span className="dim">0</span>;
  return <span className={by < 0 ? styles.loss : styles.gain}>{by < 0 ? `−${-by}` : `+${by}`}</span>;
}
