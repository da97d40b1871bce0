import type { Throw } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import styles from "./gestures.module.css";

const PETALS = [0, 72, 144, 216, 288];

/** A peach blossom, or an egg, which is `broken` once it has landed. */
export function Missile({ what, broken }: { what: Throw; broken?: boolean }): ReactNode {
  return (
    <svg className={styles.missile} viewBox="-24 -24 48 48" aria-hidden="true">
      {what === "flower" &&
        PETALS.map((angle) => (
          <path
            key={angle}
            className={styles.petal}
            d="M0 0C-13-7-11-20 0-22C11-20 13-7 0 0"
            transform={`rotate(${angle})`}
          />
        ))}
      {what === "flower" && <circle className={styles.yolk} r="4.5" />}
      {what === "egg" && !broken && (
        <path className={styles.shell} d="M0-19C9-19 15-3 15 5A15 15 0 0 1-15 5C-15-3-9-19 0-19" />
      )}
      {what === "egg" && broken && (
        <>
          <path
            className={styles.shell}
            d="M-19-6C-19-18-5-21 5-18S22-13 20-2C19 4 14 5 14 10V15A2.5 2.5 0 0 1 9 15C9 9 3 9 3 14V20A3 3 0 0 1-3 20C-3 6-19 12-19-6"
          />
          <ellipse className={styles.yolk} cx="-2" cy="-5" rx="9" ry="8" />
          <path className={styles.shell} d="M8-20L12-17L14-22L17-18L22-21C25-8 9-6 8-20" />
        </>
      )}
    </svg>
  );
}
