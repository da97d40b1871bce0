import type { CardId, SeatView, Slot } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { cx, Icon, useT } from "../../ui/index.ts";
import { artOf } from "../cards/art.ts";
import { reachOf } from "../cards/card-face.tsx";
import { Explained } from "../explain/explanation.tsx";
import { useLore } from "../with-lore.tsx";
import { colourOf } from "../words/sentence.ts";
import { rankSign, slotNames, suitSigns } from "../words/terms.ts";
import styles from "./gear.module.css";

const SHOWN_ORDER: Slot[] = ["weapon", "armor", "defense_horse", "attack_horse"];

function Piece({ card }: { card: CardId }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { suit, rank } = lore.card(card);
  const kind = lore.kindOf(card);
  return (
    <span className={styles.piece} data-card={card}>
      <Icon icon={artOf(kind.id).icon} />
      <span className={styles.name}>{t(kind.name)}</span>
      {suit && (
        <span className={cx(styles.index, styles[colourOf(suit)])}>
          {suitSigns[suit]}
          {rankSign(rank)}
        </span>
      )}
      <span className={styles.reach}>{reachOf(kind)}</span>
    </span>
  );
}

/** `slots` shows all four, filled or not. `lines` lies over a portrait, and `icons` under a small one. */
export function Gear({ seat, form }: { seat: SeatView; form: "slots" | "lines" | "icons" }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const piece = (slot: Slot): ReactNode => {
    const card = seat.equipment.find((id) => lore.kindOf(id).slot === slot);
    if (card === undefined)
      return (
        form === "slots" && (
          <span key={slot} className={cx(styles.piece, styles.empty)}>
            <span className={styles.name}>{t(slotNames[slot])}</span>
          </span>
        )
      );
    return (
      <Explained key={card} topic={{ kind: lore.card(card).name }}>
        <Piece card={card} />
      </Explained>
    );
  };
  return <span className={styles[form]}>{SHOWN_ORDER.map(piece)}</span>;
}
