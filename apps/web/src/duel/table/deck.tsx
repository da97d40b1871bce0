import type { CardId } from "@taoyuan/protocol/duel";
import { type ReactNode, useState } from "react";
import { createSavedStore, Dialog, Tabs, useStore, useT } from "../../ui/index.ts";
import { CardBack } from "../cards/card-back.tsx";
import { CardFace } from "../cards/card-face.tsx";
import { Explained } from "../explain/explanation.tsx";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { Counter } from "./counter.tsx";
import styles from "./table.module.css";

const TABS = ["discardPile", "counter"] as const;
const lastTab = createSavedStore<(typeof TABS)[number]>("duel.deckTab", "discardPile");

function Discards({ cards }: { cards: CardId[] }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  return (
    <>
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
    </>
  );
}

function DeckDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { view } = useScene();
  const tab = useStore(lastTab);
  return (
    <Dialog wide title={t(strings[tab])} onClose={onClose}>
      <Tabs
        label={t(strings.deck(view.deck))}
        value={tab}
        options={TABS.map((value) => ({ value, label: t(strings[value]) }))}
        onChange={lastTab.set}
      >
        {tab === "counter" ? <Counter /> : <Discards cards={view.discard} />}
      </Tabs>
    </Dialog>
  );
}

/** How many cards are left to draw. A press shows the discard pile, and counts what has left the deck. */
export function Deck(): ReactNode {
  const t = useT();
  const { view, layout, sitters, bottom } = useScene();
  const [browsing, setBrowsing] = useState(false);
  return (
    <>
      <button type="button" className={styles.deck} aria-haspopup="dialog" onClick={() => setBrowsing(true)}>
        <span data-zone="deck">
          <CardBack
            design={sitters[bottom]?.cardBack}
            width={layout.shape === "wide" ? Math.round(layout.card * 0.46) : 13}
          />
        </span>
        {t(strings.deck(view.deck))} <u>{t(strings.discards(view.discard.length))}</u>
      </button>
      {browsing && <DeckDialog onClose={() => setBrowsing(false)} />}
    </>
  );
}
