import type { Text } from "@taoyuan/protocol";
import type { CardId, CardInfo, KindInfo } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { cx, Icon, useLanguage, useT } from "../../ui/index.ts";
import { variables } from "../css-variables.ts";
import type { Lore } from "../lore.ts";
import { CARD_RATIO } from "../scene/layout.ts";
import { useLore } from "../with-lore.tsx";
import { colourOf } from "../words/sentence.ts";
import { rankSign, slotNames, suitNames, suitSigns, typeNames } from "../words/terms.ts";
import { artOf } from "./art.ts";
import styles from "./cards.module.css";
import { fitName } from "./name-fit.ts";

export interface CardSize {
  /** In pixels. The height follows from the width unless it is given. */
  width?: number;
  height?: number;
}

interface CardFaceProps extends CardSize {
  /** A physical card, with its suit and rank. */
  card?: CardId | null;
  /** Without `card`: just a kind, such as "slash". */
  kind?: string;
  /** In place of the type, along the bottom edge. */
  caption?: string;
}

/** A card as a screen reader says it. */
export function cardLabel(lore: Lore, card: CardId): Text {
  const { suit, rank } = lore.card(card);
  const { name } = lore.kindOf(card);
  if (!suit) return name;
  return {
    zh: `${name.zh} ${suitNames[suit].zh}${rankSign(rank)}`,
    en: `${name.en}, ${rankSign(rank)} of ${suitNames[suit].en}`,
  };
}

/** What a piece of equipment does to range or distance, in a sign or two. */
export function reachOf({ slot, range }: KindInfo): string {
  if (slot === "attack_horse") return "−1";
  return slot === "defense_horse" ? "+1" : String(range ?? "");
}

export function typeOf({ slot, type }: KindInfo): Text {
  return slot ? slotNames[slot] : typeNames[type];
}

function Index({ info: { suit, rank } }: { info: CardInfo }): ReactNode {
  return (
    <span className={cx(styles.index, styles[colourOf(suit)])}>
      <span>{rankSign(rank)}</span>
      <span>{suitSigns[suit]}</span>
    </span>
  );
}

export function CardFace({ card, kind, caption, width = 96, height = width * CARD_RATIO }: CardFaceProps): ReactNode {
  const [t, lore, chinese] = [useT(), useLore(), useLanguage() === "zh"];
  const info = card === undefined || card === null ? null : lore.card(card);
  const shown = lore.kind(info?.name ?? kind ?? "");
  const { icon, ink } = artOf(shown.id);
  const name = t(shown.name);
  const fitted = fitName(name, chinese, width, height);
  const unit = Math.min(width, height / 1.15);
  const squat = height < width * 1.2;
  const reach = reachOf(shown);
  return (
    <span
      role="img"
      aria-label={info ? t(cardLabel(lore, info.id)) : name}
      className={cx(styles.face, squat && styles.squat, !chinese && styles.latin)}
      style={variables({ width, height, unit, pigment: ink, name: fitted.size })}
    >
      {info?.suit && <Index info={info} />}
      {reach && !squat && <span className={styles.reach}>{reach}</span>}
      {shown.picture ? (
        <img src={shown.picture} alt="" draggable={false} className={styles.art} />
      ) : (
        <Icon icon={icon} className={styles.art} />
      )}
      <span className={cx(styles.name, fitted.tight && styles.tight)}>{fitted.text}</span>
      {!squat && (caption !== undefined || width >= 64) && (
        <span className={cx(styles.caption, caption !== undefined && styles.told)}>{caption ?? t(typeOf(shown))}</span>
      )}
    </span>
  );
}
