import chains from "virtual:icon/crossed-chains";
import type { Seat as SeatNumber, Text } from "@taoyuan/protocol";
import type { SeatView, View } from "@taoyuan/protocol/duel";
import { type ReactNode, useId } from "react";
import { cx, Icon, Tooltip, useLanguage, useT } from "../../ui/index.ts";
import { artOf } from "../cards/art.ts";
import { variables } from "../css-variables.ts";
import { HeroCard } from "../heroes/hero-card.tsx";
import { Portrait } from "../heroes/portrait.tsx";
import type { Lore } from "../lore.ts";
import { ROOMY } from "../scene/layout.ts";
import { useScene } from "../scene/scene.ts";
import { labelAt } from "../scene/sitters.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { phaseNames } from "../words/terms.ts";
import { AimNote } from "./aim-note.tsx";
import { Allegiance } from "./allegiance.tsx";
import { marksAndPiles, waitOf } from "./marks.ts";
import styles from "./seat.module.css";
import { SeatFacts } from "./seat-facts.tsx";
import { SeenSign } from "./seen.tsx";

/** Where roles are a secret, a death is stamped with the one that it gave away. */
function stampedRole(lore: Lore, { mode }: View, { alive, role }: SeatView): Text | null {
  return !alive && role && lore.mode(mode).roles.some(({ hidden }) => hidden) ? lore.role(mode, role).name : null;
}

export function Marks({ state }: { state: SeatView }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view } = useScene();
  return (waitOf(lore, view, state) ? [] : marksAndPiles(lore, state)).map(({ id, label }) => (
    <span key={id} className={styles.mark}>
      {t(label)}
    </span>
  ));
}

/** Delayed tricks, marks, piles and heroes in reserve, down the right edge. */
function Tokens({ seat, state }: { seat: SeatNumber; state: SeatView }): ReactNode {
  const lore = useLore();
  const { view, bottom, layout } = useScene();
  const { roles } = lore.mode(view.mode);
  const reserve = state.reserve.map((hero, place) => ({ hero, place }));
  return (
    <span className={cx(styles.tokens, roles.length > 0 && !roles.some(({ hidden }) => hidden) && styles.inRows)}>
      {!stampedRole(lore, view, state) && <Allegiance seat={seat} />}
      {state.form && <Portrait hero={state.form.hero} className={styles.reserve} />}
      {reserve.map(({ hero, place }) => (
        <Portrait key={place} hero={hero} className={styles.reserve} />
      ))}
      {state.judgementAs.map((kind) => (
        <span key={kind} className={styles.delayed} style={{ color: artOf(kind).ink }}>
          <Icon icon={artOf(kind).icon} />
        </span>
      ))}
      {(seat !== bottom || layout.shape === "wide") && <Marks state={state} />}
    </span>
  );
}

function isAwaited({ waiting, seat: viewer }: View, seat: SeatNumber): boolean {
  return seat !== viewer && waiting !== null && waiting.kind !== "nullify" && waiting.seats.includes(seat);
}

/** What the seat is doing, or what has become of it. */
function Banner({ seat, state }: { seat: SeatNumber; state: SeatView }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { view, away, bottom, layout } = useScene();
  const wait = waitOf(lore, view, state);
  if (wait) return <span className={cx(styles.banner, styles.wait)}>{t(wait)}</span>;
  if (!state.alive) return <span className={styles.stamp}>{t(stampedRole(lore, view, state) ?? strings.fallen)}</span>;
  // A skill can keep a hero up with no health.
  const isDying = state.hp <= 0 && view.waiting?.kind === "rescue" && view.waiting.about?.target === seat;
  if (isDying) return <span className={cx(styles.stamp, styles.dying)}>{t(strings.dying)}</span>;
  if (view.result) return null;
  if (state.standIn) return <span className={styles.banner}>{t(strings.standIns[state.standIn])}</span>;
  if (away.includes(seat)) return <span className={styles.banner}>{t(strings.away)}</span>;
  if (state.faceDown) return <span className={styles.banner}>{t(strings.faceDown)}</span>;
  if (view.turn === seat && view.extraAfter !== undefined)
    return <span className={styles.banner}>{t(strings.extraTurn)}</span>;
  const listedAbove = seat === bottom && layout.shape === "wide";
  return (
    view.turn === seat &&
    view.phase &&
    !listedAbove && <span className={styles.phase}>{t(phaseNames[view.phase])}</span>
  );
}

/** A hero at the table: a target to pick, or else a way to see all that is known of the seat. */
export function Seat({ seat, width, children }: { seat: SeatNumber; width: number; children?: ReactNode }): ReactNode {
  const [t, lore, id, language] = [useT(), useLore(), useId(), useLanguage()];
  const { view, events, sitters, choice, pointed, inspect } = useScene();
  const state = view.seats[seat];
  if (!state) return null;
  const { offer, selection } = choice;
  const open = offer.targets.includes(seat);
  const order = selection.targets.indexOf(seat);
  const player = t(labelAt(sitters, seat));
  const rating = sitters[seat]?.rating;
  const hero = state.hero === null ? "" : t(lore.hero(state.hero).name);
  const byline = rating && width >= ROOMY ? `${player} · ${rating}` : player;
  // An English name would cover a small face, so it goes along the foot, above the player's.
  const cramped = language === "en" && width < ROOMY;
  const { seconds } = view.waiting ?? {};
  return (
    <span
      className={cx(styles.seat, language === "en" && !cramped && styles.headed)}
      style={variables({ width, foot: Math.max(14, Math.round(width * 0.125)) })}
    >
      <Tooltip content={<SeatFacts seat={seat} brief />}>
        <button
          type="button"
          data-seat={seat}
          data-pick={open ? "seat" : undefined}
          aria-pressed={open ? order >= 0 : undefined}
          aria-describedby={`${id} ${id}aim`}
          className={cx(
            styles.frame,
            view.turn === seat && !view.result && styles.current,
            open && styles.open,
            !open && offer.targets.length > 0 && seat !== view.seat && styles.closed,
            order >= 0 && styles.chosen,
            order < 0 && open && pointed.targets.includes(seat) && styles.pointed,
            !state.alive && styles.dead,
            state.alive && state.faceDown && styles.faceDown,
          )}
          onClick={() => (open ? choice.pressSeat(seat) : inspect(seat))}
        >
          <span className="visually-hidden">{t(strings.seatLabel(hero, player, state))}</span>
          <span className={styles.picture} aria-hidden="true">
            <HeroCard
              hero={state.hero}
              width={width}
              hp={state.hp}
              maxHp={state.maxHp}
              kingdom={state.kingdom}
              nameless={cramped}
            >
              {state.chained && <Icon icon={chains} className={styles.chains} />}
              {cramped && <span className={styles.hero}>{hero}</span>}
              <span className={styles.foot}>
                <span className={styles.player}>{byline}</span>
                <SeenSign seat={seat} raised={width < ROOMY} />
                {state.alive && <span className={styles.count}>{state.handCount}</span>}
              </span>
              {isAwaited(view, seat) && (
                <span
                  key={events.length}
                  className={seconds ? styles.clock : styles.thinking}
                  style={variables({ seconds: `${seconds}s` })}
                />
              )}
            </HeroCard>
            <Tokens seat={seat} state={state} />
            {children}
            <Banner seat={seat} state={state} />
            {order >= 0 && <span className={styles.aim}>{selection.targets.length > 1 ? order + 1 : "✓"}</span>}
          </span>
        </button>
      </Tooltip>
      <AimNote id={`${id}aim`} seat={seat} />
      <span id={id} hidden>
        {[...state.equipment.map((card) => lore.kindOf(card)), ...state.judgementAs.map((kind) => lore.kind(kind))]
          .map(({ name }) => name)
          .concat(state.role ? [lore.role(view.mode, state.role).name] : [], state.chained ? [strings.chained] : [])
          .concat(
            state.faceDown ? [strings.faceDown] : [],
            state.standIn ? [strings.standIns[state.standIn]] : [],
            marksAndPiles(lore, state).map(({ label }) => label),
          )
          .map(t)
          .join(", ")}
      </span>
    </span>
  );
}
