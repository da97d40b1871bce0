import type { ReactNode } from "react";
import styles from "./controls.module.css";
import { cx } from "./format.ts";

type Look = { size?: number | string; className?: string };

/** A game icon, from `import sword from "virtual:icon/broadsword"`. It is decoration: label what holds it. */
export function Icon({ icon, size = "1.25em", className }: Look & { icon: string }): ReactNode {
  return (
    <svg className={cx(styles.icon, className)} width={size} height={size} viewBox="0 0 512 512" aria-hidden="true">
      <path d={icon} fill="currentColor" />
    </svg>
  );
}

const GLYPHS = {
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  check: "M5 13l4.5 4.5L19 7",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  down: "M6 9l6 6 6-6",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11a1 1 0 10.01 0M12 11a1 1 0 10.01 0M19 11a1 1 0 10.01 0",
  send: "M12 19V5M6 11l6-6 6 6",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  sound: "M4 10v4h3l5 4V6l-5 4zM15.5 9q2.5 3 0 6M18.5 6.5q4.5 5.5 0 11",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  eye: "M2 12q10-13 20 0q-10 13-20 0zM12 9.5a2.5 2.5 0 100 5a2.5 2.5 0 000-5",
  theme: "M12 4a8 8 0 100 16a8 8 0 000-16v16M14.5 5v14M17 6.5v11",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
};

export type GlyphName = keyof typeof GLYPHS;

/** A plain sign for a control. */
export function Glyph({ name, size = "1.25em", className }: Look & { name: GlyphName }): ReactNode {
  return (
    <svg
      className={cx(styles.icon, styles.glyph, className)}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={GLYPHS[name]} />
    </svg>
  );
}
