import type { ReactNode } from "react";
import { cx } from "../../ui/index.ts";
import { useLore } from "../with-lore.tsx";
import styles from "./heroes.module.css";

/** A hero's picture, filling the box that `className` sizes, or else its parent. */
export function Portrait({ hero, className }: { hero: string | null; className?: string }): ReactNode {
  const lore = useLore();
  const file = hero && lore.hero(hero).portrait;
  if (!file) return <span className={cx(styles.unknown, className ?? styles.fill)} aria-hidden="true" />;
  return (
    <img className={cx(styles.portrait, className ?? styles.fill)} src={file} alt="" loading="lazy" draggable={false} />
  );
}
