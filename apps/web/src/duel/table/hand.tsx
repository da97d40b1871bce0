import { CARD_TYPES, type CardId } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { createSavedStore, useStore, useT } from "../../ui/index.ts";
import { cardsAskedFor } from "../choice/selection.ts";
import type { Lore } from "../lore.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { CardButton, Cards } from "./card-button.tsx";
import styles from "./cards.module.css";
import { CARD_RATIO, fitCards } from "./layout.ts";
import { Backs } from "./opponent.tsx";
import { useScene } from "./scene.ts";
import { isOwnPick } from "./tray.tsx";
import { useSize } from "./use-size.ts";

export const sortsHand = createSavedStore("duel.sorted", false);

/** By type, then kind, then as the deck lists them. */
function sorted(lore: Lore, hand: CardId[]): CardId[] {
  const type = (card: CardId): number => CARD_TYPES.indexOf(lore.kindOf(card).type);
  const kind = (card: CardId): number => lore.catalog.kinds.indexOf(lore.kindOf(card));
  return [...hand].sort((a, b) => type(a) - type(b) || kind(a) - kind(b) || a - b);
}

/** The hand of the seat at the bottom. Equipment joins it while it may be spent, to be picked like any card. */
export function Hand(): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, bottom, layout, choice } = useScene();
  const [ref, { width }] = useSize();
  const { hand, equipment = [] } = view.seats[bottom] ?? {};
  const { prompt, selection } = choice;
  const asked = prompt && isOwnPick(prompt) ? cardsAskedFor(prompt, selection) : [];
  const spendable = equipment.filter((card) => asked.includes(card));
  const held = useStore(sortsHand) ? sorted(lore, hand ?? []) : (hand ?? []);
  const grid = fitCards(held.length + spendable.length, { width: width - 4, height: layout.hand }, layout.card);
  return (
    <section className={styles.hand} aria-label={t(strings.hand)} data-zone="hand" data-box>
      <div ref={ref} className={styles.held} style={{ minHeight: layout.card * CARD_RATIO, maxHeight: layout.hand }}>
        {hand ? (
          <Cards grid={grid}>
            {[...held, ...spendable].map((card) => (
              <CardButton
                key={card}
                card={card}
                size={grid}
                banded
                place={hand.includes(card) ? undefined : t(strings.equipped)}
              />
            ))}
          </Cards>
        ) : (
          <Backs seat={bottom} width={Math.round(layout.card * 0.72)} />
        )}
      </div>
    </section>
  );
}
