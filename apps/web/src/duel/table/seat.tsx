import chains from "virtual:icon/crossed-chains";
import type { Seat as SeatNumber } from "@taoyuan/protocol";
import type { SeatView, View } from "@taoyuan/protocol/duel";
import { type ReactNode, useId } from "react";
import { cx, Icon, Tooltip, useLanguage, useT } from "../../ui/index.ts";
import { artOf } from "../cards/art.ts";
import { variables } from "../css-variables.ts";
import { HeroCard } from "../heroes/hero-card.tsx";
import { Portrait } from "../heroes/portrait.tsx";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { phaseNames, roleNames } from "../words/terms.ts";
import { ROOMY } from "./layout.ts";
import { playerName, useScene } from "./scene.ts";
import styles from "./seat.module.css";
import { SeatFacts, shownMarks } from "./seat-facts.tsx";

/** A role, a guess at one, or a side. */
export function Allegiance({ seat }: { seat: SeatNumber }): ReactNode {
  const t = useT();
  const { view, bottom, notes } = useScene();
  const { role, team } = view.seats[seat] ?? {};
  if (team !== undefined) {
    const ours = team === view.seats[bottom]?.team;
    return (
      <span className={cx(styles.role, ours ? styles.ally : styles.rebel)}>{t(ours ? strings.ally : strings.foe)}</span>
    );
  }
  if (view.mode !== "identity") return null;
  const shown = role ?? notes?.roles[seat];
  return (
    <span className={cx(styles.role, shown && styles[shown], !role && styles.guess)}>
      {shown && t(strings.roleSigns[shown])}
      {!role && "?"}
    </span>
  );
}

/** Delayed tricks, marks and heroes in reserve, down the right edge. */
function Tokens({ seat, state }: { seat: SeatNumber; state: SeatView }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const reserve = state.reserve.map((hero, place) => ({ hero, place }));
  return (
    <span className={styles.tokens}>
      {(state.alive || !state.role) && <Allegiance seat={seat} />}
      {reserve.map(({ hero, place }) => (
        <Portrait key={place} hero={hero} className={styles.reserve} />
      ))}
      {state.judgementAs.map((kind) => (
        <span key={kind} className={styles.delayed} style={{ color: artOf(kind).ink }}>
          <Icon icon={artOf(kind).icon} />
        </span>
      ))}
      {shownMarks(lore, state).map(({ id, label }) => (
        <span key={id} className={styles.mark}>
          {t(label)}
        </span>
      ))}
    </span>
  );
}

function isAwaited({ waiting, seat: viewer }: View, seat: SeatNumber): boolean {
  return seat !== viewer && waiting !== null && waiting.kind !== "nullify" && waiting.seats.includes(seat);
}

/** What the seat is doing, or what has become of it. */
function Banner({ seat, state }: { seat: SeatNumber; state: SeatView }): ReactNode {
  const t = useT();
  const { view, away, bottom, layout } = useScene();
  if (!state.alive)
    return <span className={styles.stamp}>{t(state.role ? roleNames[state.role] : strings.fallen)}</span>;
  if (state.hp <= 0) return <span className={cx(styles.stamp, styles.dying)}>{t(strings.dying)}</span>;
  if (view.result) return null;
  if (state.standIn) return <span className={styles.banner}>{t(strings.standIn)}</span>;
  if (away.includes(seat)) return <span className={styles.banner}>{t(strings.away)}</span>;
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
  const { view, events, players, choice, pointed, inspect } = useScene();
  const state = view.seats[seat];
  if (!state) return null;
  const { offer, selection } = choice;
  const open = offer.targets.includes(seat);
  const order = selection.targets.indexOf(seat);
  const player = t(playerName(players, seat));
  const rating = players[seat]?.rating;
  const hero = state.hero === null ? "" : t(lore.hero(state.hero).name);
  const byline = rating && width >= ROOMY ? `${player} · ${rating}` : player;
  // An English name would cover a small face, so it takes the player's place along the foot.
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
          aria-describedby={id}
          className={cx(
            styles.frame,
            view.turn === seat && !view.result && styles.current,
            open && styles.open,
            !open && offer.targets.length > 0 && seat !== view.seat && styles.closed,
            order >= 0 && styles.chosen,
            order < 0 && open && pointed.targets.includes(seat) && styles.pointed,
            !state.alive && styles.dead,
          )}
          onClick={() => (open ? choice.pressSeat(seat) : inspect(seat))}
        >
          <span className="visually-hidden">{t(strings.seatLabel(hero, player, state))}</span>
          <span className={styles.picture} aria-hidden="true">
            <HeroCard hero={state.hero} width={width} hp={state.hp} maxHp={state.maxHp} nameless={cramped}>
              {state.chained && <Icon icon={chains} className={styles.chains} />}
              <span className={styles.foot}>
                <span className={styles.player}>{cramped ? hero : byline}</span>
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
      <span id={id} hidden>
        {[...state.equipment.map((card) => lore.kindOf(card)), ...state.judgementAs.map((kind) => lore.kind(kind))]
          .map(({ name }) => name)
          .concat(state.role ? [roleNames[state.role]] : [], state.chained ? [strings.chained] : [])
          .map(t)
          .join(", ")}
      </span>
    </span>
  );
}
