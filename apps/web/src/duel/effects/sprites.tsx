import flame from "virtual:icon/flame";
import bolt from "virtual:icon/focused-lightning";
import shield from "virtual:icon/shield-reflect";
import sparkles from "virtual:icon/sparkles";
import claws from "virtual:icon/triple-scratches";
import type { CardId } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { cx, Icon, useT } from "../../ui/index.ts";
import { CardBack } from "../cards/card-back.tsx";
import { CardFace } from "../cards/card-face.tsx";
import { variables } from "../css-variables.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import type { Burst } from "./cues.ts";
import styles from "./effects.module.css";
import { arrowBetween, type Spot } from "./geometry.ts";

export type Sprite = { key: number; at: number } & (
  | { type: "flight"; card: CardId | null; back: string | null; from: Spot; to: Spot }
  | { type: "arrow"; from: Spot; to: Spot }
  | { type: "burst"; spot: Spot; burst: Burst }
);

const ICONS: Partial<Record<Burst["look"], string>> = {
  normal: claws,
  fire: flame,
  thunder: bolt,
  heal: sparkles,
  shield,
};

/** With `at` it is drawn and fades; without, it stays. */
export function Arrow({ from, to, at }: { from: Spot; to: Spot; at?: number }): ReactNode {
  const { line, head } = arrowBetween(from, to);
  const passing = at !== undefined;
  return (
    <svg
      className={cx(styles.arrow, passing ? styles.shot : styles.held)}
      style={variables({ at: `${at ?? 0}ms` })}
      aria-hidden="true"
    >
      <path d={line} pathLength={passing ? 1 : undefined} />
      <polygon points="9,0 -9,-8 -5,0 -9,8" transform={head} />
    </svg>
  );
}

function BurstSprite({ burst, spot, at }: { burst: Burst; spot: Spot; at: number }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const icon = ICONS[burst.look];
  const { x, y, width, height } = spot;
  return (
    <span className={cx(styles.burst, styles[burst.look])} style={variables({ x, y, width, height, at: `${at}ms` })}>
      {icon && <Icon icon={icon} className={styles.emblem} />}
      {"amount" in burst && (
        <span className={styles.amount}>{`${burst.look === "heal" ? "+" : "−"}${burst.amount}`}</span>
      )}
      {"skill" in burst && <span className={styles.call}>{t(lore.skill(burst.skill).name)}</span>}
      {"hero" in burst && <span className={styles.call}>{t(lore.hero(burst.hero).name)}</span>}
      {burst.look === "cancelled" && <span className={styles.call}>{t(strings.cancelled)}</span>}
      {burst.look === "missed" && <span className={styles.call}>{t(strings.missesTurn)}</span>}
    </span>
  );
}

export function SpriteView({ sprite, card: width }: { sprite: Sprite; card: number }): ReactNode {
  if (sprite.type === "arrow") return <Arrow from={sprite.from} to={sprite.to} at={sprite.at} />;
  if (sprite.type === "burst") return <BurstSprite burst={sprite.burst} spot={sprite.spot} at={sprite.at} />;
  const { from, to, card, back, at } = sprite;
  const pose = (spot: Spot): string =>
    `translate(${spot.x}px, ${spot.y}px) translate(-50%, -50%) scale(${spot.width / width})`;
  return (
    <span className={styles.flight} style={variables({ from: pose(from), to: pose(to), at: `${at}ms` })}>
      {card === null ? <CardBack design={back} width={width} /> : <CardFace card={card} width={width} />}
    </span>
  );
}
