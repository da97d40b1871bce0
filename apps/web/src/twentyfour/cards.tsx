import { typeset } from "@taoyuan/protocol/twentyfour";
import type { ReactNode } from "react";
import { cx, useT } from "../ui/index.ts";
import styles from "./cards.module.css";
import { strings } from "./strings.ts";

/** What is printed on a card. `value` is a whole number or a fraction such as "-8/3". */
export function CardFace({ value, origin }: { value: string; origin?: string }): ReactNode {
  const [top = "", over] = value.replace("-", "−").split("/");
  const length = Math.max(top.length, over?.length ?? 0);
  const size = Math.min(over ? 0.32 : 0.52, 1.2 / length);
  return (
    <span className={styles.face} aria-hidden="true">
      {!origin && <span className={styles.index}>{value}</span>}
      <span className={styles.value} style={{ fontSize: `max(11px, ${size}em)` }}>
        {top}
        {over && <span className={styles.over}>{over}</span>}
      </span>
      {origin && <span className={styles.origin}>{typeset(origin).replace(/ /g, "\u200b")}</span>}
    </span>
  );
}

export function CardBack(): ReactNode {
  return <span className={styles.back} />;
}

export function SolutionList({ solutions, own = [] }: { solutions: string[]; own?: string[] }): ReactNode {
  const t = useT();
  if (solutions.length === 0) return null;
  return (
    <ul className={styles.solutions} aria-label={t(strings.solutions)}>
      {solutions.map((solution) => (
        <li key={solution} className={cx(own.includes(solution) && styles.own)}>
          {typeset(solution)}
        </li>
      ))}
    </ul>
  );
}
