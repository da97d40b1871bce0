import lotus from "virtual:icon/lotus-flower";
import peaks from "virtual:icon/mountains";
import peach from "virtual:icon/peach";
import dragon from "virtual:icon/sea-dragon";
import blossom from "virtual:icon/spoted-flower";
import type { CardBack as Design } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { cx, Icon } from "../../ui/index.ts";
import { variables } from "../css-variables.ts";
import { CARD_RATIO } from "../scene/layout.ts";
import styles from "./backs.module.css";
import type { CardSize } from "./card-face.tsx";

/** Jade's disc is drawn by its style alone. */
const EMBLEMS: Record<Design, string> = {
  vermilion: peach,
  jade: "",
  porcelain: lotus,
  ink: peaks,
  blossom,
  gold: dragon,
};

const isDesign = (design: string): design is Design => design in EMBLEMS;

/** `design` is a key of the protocol's `cardBacks`; anything else gives the plain one. It needs no catalog. */
export function CardBack({
  design,
  width = 96,
  height = width * CARD_RATIO,
}: CardSize & { design?: string | null }): ReactNode {
  const known = design && isDesign(design) ? design : "vermilion";
  return (
    <span className={cx(styles.back, styles[known])} style={variables({ width, height })} aria-hidden="true">
      <span className={styles.emblem}>
        <Icon icon={EMBLEMS[known]} size="72%" />
      </span>
    </span>
  );
}
