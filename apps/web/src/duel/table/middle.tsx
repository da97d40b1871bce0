import type { Text } from "@taoyuan/protocol";
import { type ReactNode, useMemo } from "react";
import { cx, useT } from "../../ui/index.ts";
import { CardFace } from "../cards/card-face.tsx";
import { Explained, Said } from "../explain/explanation.tsx";
import { CARD_RATIO, fitCards, GAP, type Size } from "../scene/layout.ts";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { plain } from "../words/sentence.ts";
import { Branches } from "./branches.tsx";
import { Cards } from "./card-button.tsx";
import cardStyles from "./cards.module.css";
import { Deck } from "./deck.tsx";
import { useLog } from "./log.tsx";
import { glimpsed, type Laid, pileOf } from "./pile.ts";
import styles from "./table.module.css";
import { Tray, trayCards } from "./tray.tsx";
import { useSize } from "./use-size.ts";

const MOST_SHOWN = 5;
/** A narrower card has no room to say who used it. */
const CAPTIONED = 52;
/** Room around the cards for the lift and glow of a picked one. */
const MARGIN = 8;

function LaidCard({ laid, size, spent }: { laid: Laid; size: Size; spent: boolean }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { voice } = useScene();
  const { card, how, seat, targets = [], hit } = laid;
  const own = card === null ? null : lore.card(card).name;
  const kind = laid.as ?? own ?? "";
  const aimed = targets.length === 1 && targets[0] !== seat;
  const template: Text = aimed ? strings.laid.aimed : strings.laid[how];
  const caption = plain(voice.say(template, { who: voice.seat(seat), whom: voice.seats(targets) }));
  return (
    <Explained topic={{ kind }}>
      <span className={cx(cardStyles.laid, spent && cardStyles.spent)} data-card={card ?? undefined}>
        <CardFace card={card} kind={kind} caption={size.width < CAPTIONED ? undefined : caption} {...size} />
        {own !== null && own !== kind && (
          <span className={cardStyles.counts}>{t(strings.countsAs(lore.kind(kind).name))}</span>
        )}
        {hit !== undefined && (
          <span className={cx(cardStyles.verdict, hit && cardStyles.hit)}>{t(hit ? strings.hit : strings.missed)}</span>
        )}
      </span>
    </Explained>
  );
}

/** The latest cards in play, as many as fit; and all that are still on the table, whether they fit or not. */
function Pile({ room }: { room: Size }): ReactNode {
  const { events, view, layout } = useScene();
  const pile = useMemo(() => pileOf(events), [events]);
  const card = Math.max(
    layout.card * 0.7,
    Math.min(layout.card * (layout.shape === "upright" ? 1.15 : 1), room.height / CARD_RATIO),
  );
  const inPlay = ({ card }: Laid): boolean => card !== null && view.table.includes(card);
  const fitting = Math.max(2, Math.min(MOST_SHOWN, Math.floor((room.width + GAP) / (card * 0.85 + GAP))));
  const shown = pile.filter((laid, at) => inPlay(laid) || at >= pile.length - fitting);
  const grid = fitCards(shown.length, room, card);
  return (
    <Cards grid={grid}>
      {shown.map((laid, at) => (
        <LaidCard key={laid.key} laid={laid} size={grid} spent={!inPlay(laid) && at < shown.length - 2} />
      ))}
    </Cards>
  );
}

/** The log's last two lines, where the log itself is in a drawer. */
function Ticker(): ReactNode {
  const lines = useLog(useScene(), 40).slice(-2);
  return (
    <div className={styles.ticker} aria-hidden="true">
      {lines.map(({ at, sentence }) => (
        <p key={at}>
          <Said sentence={sentence} />
        </p>
      ))}
    </div>
  );
}

/** The middle of the table: the cards in play, or those to pick from; and the branches of an answer. */
export function Middle({ aside }: { aside: ReactNode }): ReactNode {
  const t = useT();
  const { view, events, choice, layout } = useScene();
  const [ref, size] = useSize();
  const room = { width: size.width - MARGIN, height: size.height - MARGIN };
  const tray = trayCards(choice, view.seats[view.seat ?? -1], glimpsed(events));
  return (
    <section className={styles.middle} aria-label={t(strings.inPlay)} data-box>
      <Deck />
      <div ref={ref} className={cx(styles.pile, tray.length > 0 && styles.tray)} data-zone="table">
        {tray.length > 0 ? <Tray cards={tray} room={room} /> : <Pile room={room} />}
      </div>
      <Branches otherwise={layout.shape === "upright" && tray.length === 0 && <Ticker />} />
      {aside}
    </section>
  );
}
