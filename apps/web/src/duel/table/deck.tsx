import type { CardId } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { Dialog, useT } from "../../ui/index.ts";
import { CardBack } from "../cards/card-back.tsx";
import { CardFace } from "../cards/card-face.tsx";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { Explained } from "../words/explanation.tsx";
import { useScene } from "./scene.ts";
import styles from "./table.module.css";

function Discards({ cards, onClose }: { cards: CardId[]; onClose(): void }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  return (
    <Dialog wide title={t(strings.discardPile)} onClose={onClose}>
      <p className="dim">{t(cards.length > 0 ? strings.newestFirst(cards.length) : strings.noDiscards)}</p>
      <ul className={styles.discards}>
        {[...cards].reverse().map((card) => (
          <li key={card}>
            <Explained topic={{ kind: lore.card(card).name }}>
              <CardFace card={card} width={64} />
            </Explained>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** How many cards are left to draw. A press shows the discard pile. */
export function Deck(): ReactNode {
  const t = useT();
  const { view, layout, players, bottom } = useScene();
  const [browsing, setBrowsing] = useState(false);
  return (
    <>
      <button type="button" className={styles.deck} aria-haspopup="dialog" onClick={() => setBrowsing(true)}>
        <span data-zone="deck">
          <CardBack
            design={players[bottom]?.cardBack}
            width={layout.shape === "wide" ? Math.round(layout.card * 0.46) : 13}
          />
        </span>
        {t(strings.deck(view.deck))} <u>{t(strings.discards(view.discard.length))}</u>
      </button>
      {browsing && <Discards cards={view.discard} onClose={() => setBrowsing(false)} />}
    </>
  );
}
