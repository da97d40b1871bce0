import type { Text } from "@taoyuan/protocol";
import { CARD_TYPES, type CardId } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { createSavedStore, useLanguage, useStore, useT } from "../../ui/index.ts";
import { cardsAskedFor } from "../choice/selection.ts";
import type { Lore } from "../lore.ts";
import { CARD_RATIO, fitCards } from "../scene/layout.ts";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { CardButton, Cards } from "./card-button.tsx";
import styles from "./cards.module.css";
import { Backs } from "./opponent.tsx";
import { laidBefore, placeOf } from "./places.ts";
import { isOwnPick } from "./tray.tsx";
import { useSize } from "./use-size.ts";

export const sortsHand = createSavedStore("duel.sorted", false);

/** By type, then kind, then as the deck lists them. */
function sorted(lore: Lore, hand: CardId[]): CardId[] {
  const type = (card: CardId): number => CARD_TYPES.indexOf(lore.kindOf(card).type);
  const kind = (card: CardId): number => lore.catalog.kinds.indexOf(lore.kindOf(card));
  return [...hand].sort((a, b) => type(a) - type(b) || kind(a) - kind(b) || a - b);
}

/** The hand of the seat at the bottom. Equipment and piles join it while they may be spent, to be picked like any card. */
export function Hand(): ReactNode {
  const [t, lore, language] = [useT(), useLore(), useLanguage()];
  const { view, bottom, layout, choice } = useScene();
  const [ref, { width }] = useSize();
  const state = view.seats[bottom];
  const hand = state?.hand;
  const { prompt, selection } = choice;
  const asked = prompt && isOwnPick(prompt) ? cardsAskedFor(prompt, selection) : [];
  const spendable = laidBefore(state).filter((card) => asked.includes(card));
  /** A skill can make a card be another, and then that is what it is offered as. */
  function noteOn(card: CardId): Text | undefined {
    const use = prompt?.options.find((option) => option.use && !option.skill && option.cards?.from.includes(card))?.use;
    return use && use !== lore.card(card).name ? strings.countsAs(lore.kind(use).name) : placeOf(lore, view, card);
  }
  const held = useStore(sortsHand) ? sorted(lore, hand ?? []) : (hand ?? []);
  const grid = fitCards(held.length + spendable.length, { width: width - 4, height: layout.hand }, layout.card);
  return (
    <section className={styles.hand} aria-label={t(strings.hand)} data-zone="hand" data-box>
      <div ref={ref} className={styles.held} style={{ minHeight: layout.card * CARD_RATIO, maxHeight: layout.hand }}>
        {hand ? (
          <Cards grid={grid}>
            {[...held, ...spendable].map((card) => (
              <CardButton key={card} card={card} size={grid} banded place={noteOn(card)?.[language]} />
            ))}
          </Cards>
        ) : (
          <Backs seat={bottom} width={Math.round(layout.card * 0.72)} />
        )}
      </div>
    </section>
  );
}
