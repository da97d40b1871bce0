import type { ReactNode } from "react";
import { cx } from "../../ui/index.ts";
import styles from "./heroes.module.css";

const files = import.meta.glob<string>("../portraits/*.svg", { eager: true, query: "?url", import: "default" });

/** A hero's picture, filling the box that `className` sizes, or else its parent. It needs no catalog. */
export function Portrait({ hero, className }: { hero: string | null; className?: string }): ReactNode {
  const file = files[`../portraits/${hero}.svg`];
  if (!file) return <span className={cx(styles.unknown, className ?? styles.fill)} aria-hidden="true" />;
  return <img className={cx(styles.portrait, className ?? styles.fill)} src={file} alt="" draggable={false} />;
}
