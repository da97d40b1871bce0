import type { Seat as SeatNumber } from "@taoyuan/protocol";
import type { CardId } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { cx, Icon, useLanguage, useT } from "../../ui/index.ts";
import { artOf } from "../cards/art.ts";
import { CardBack } from "../cards/card-back.tsx";
import { cardLabel } from "../cards/card-face.tsx";
import { variables } from "../css-variables.ts";
import { Explained } from "../explain/explanation.tsx";
import { ROOMY } from "../scene/layout.ts";
import { useScene } from "../scene/scene.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { colourOf } from "../words/sentence.ts";
import { suitSigns } from "../words/terms.ts";
import { Gear } from "./gear.tsx";
import styles from "./opponent.module.css";
import { Seat } from "./seat.tsx";
import { useSeen } from "./seen.tsx";

const MOST_BACKS = 8;

/** The backs of a hand, fanned out. */
export function Backs({ seat, width }: { seat: SeatNumber; width: number }): ReactNode {
  const t = useT();
  const { view, sitters } = useScene();
  const count = view.seats[seat]?.handCount ?? 0;
  const places = Array.from({ length: Math.min(count, MOST_BACKS) }, (_, place) => place);
  return (
    <span className={styles.backs} style={variables({ back: width })}>
      <span className={styles.fan}>
        {places.map((place) => (
          <span key={place}>
            <CardBack design={sitters[seat]?.cardBack} width={width} />
          </span>
        ))}
      </span>
      {t(strings.handCount(count))}
    </span>
  );
}

/** `unsure` are cards that may have left the hand. When `terse`, all go by two characters or a picture. */
type SlipsProps = { hand: CardId[]; unsure?: CardId[]; terse?: boolean };

/** What the viewer knows of another's hand, as slips of paper. */
function OpenHand({ hand, unsure = [], terse }: SlipsProps): ReactNode {
  const [t, lore, chinese] = [useT(), useLore(), useLanguage() === "zh"];
  const slip = (card: CardId): ReactNode => {
    const { suit } = lore.card(card);
    const { id, name } = lore.kindOf(card);
    const short = chinese ? name.zh.slice(0, 2) : <Icon icon={artOf(id).icon} size="1.2em" />;
    const doubted = unsure.includes(card);
    const label = t(cardLabel(lore, card));
    return (
      <Explained key={card} topic={{ kind: id }}>
        <span
          role="img"
          aria-label={doubted ? t(strings.perhaps(label)) : label}
          className={cx(styles.slip, doubted && styles.doubted)}
          data-card={card}
        >
          {!terse && suit && <span className={styles[colourOf(suit)]}>{suitSigns[suit]}</span>}
          <span style={{ color: artOf(id).ink }}>{terse ? short : t(name)}</span>
        </span>
      </Explained>
    );
  };
  return <span className={terse ? styles.strip : styles.slips}>{[...hand, ...unsure].map(slip)}</span>;
}

export function Opponent({ seat }: { seat: SeatNumber }): ReactNode {
  const { view, layout } = useScene();
  const { sure, unsure } = useSeen(seat);
  const state = view.seats[seat];
  if (!state) return null;
  const width = layout.seat;
  if (view.seats.length === 2)
    return (
      <div className={styles.rival} style={variables({ width })} data-box>
        {state.hand ? (
          <OpenHand hand={state.hand} />
        ) : (
          <div className={styles.closedHand}>
            <Backs seat={seat} width={Math.round(width * 0.32)} />
            <OpenHand hand={sure} unsure={unsure} terse />
          </div>
        )}
        <Seat seat={seat} width={width} />
        <Gear seat={state} form="slots" />
      </div>
    );
  return (
    <div style={{ width }} data-box>
      <Seat seat={seat} width={width}>
        {width >= ROOMY && <Gear seat={state} form="lines" />}
      </Seat>
      {width < ROOMY && <Gear seat={state} form="icons" />}
      {state.hand && <OpenHand hand={state.hand} terse />}
      {!state.hand && layout.shape === "wide" && <OpenHand hand={sure} unsure={unsure} terse />}
    </div>
  );
}
