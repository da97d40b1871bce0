import type { Seat } from "@taoyuan/protocol";
import type { CardId, Element, Event, EventOf, Zone } from "@taoyuan/protocol/duel";

export interface Place {
  zone: Zone;
  seat?: Seat;
}

export type Burst =
  | { look: Element | "loss" | "heal"; amount: number }
  | { look: "skill" | "shield"; skill: string }
  | { look: "skill"; hero: string }
  | { look: "cancelled" | "missed" | "death" | "turn" };

type Untimed =
  | { type: "flight"; card: CardId | null; from: Place; to: Place }
  | { type: "arrow"; from: Seat; to: Seat }
  | { type: "burst"; seat: Seat; burst: Burst }
  | { type: "sound"; sound: Sound };

export type Sound = "card" | "slash" | "hit" | "thunder" | "heal" | "skill" | "judge" | "death";

/** Something to see or hear, `at` milliseconds after its events arrived. */
export type Cue = Untimed & { at: number };

/** The table shows the new position at once, so its cues must not trail far behind. */
export const LONGEST_LAG = 900;
const MOST_FLIGHTS = 6;
const FLIGHT_STAGGER = 55;

const sound = (name: Sound): Untimed => ({ type: "sound", sound: name });
const burst = (seat: Seat, what: Burst): Untimed => ({ type: "burst", seat, burst: what });

function arrows(from: Seat, targets: Seat[] = []): Untimed[] {
  return targets.filter((to) => to !== from).map((to) => ({ type: "arrow", from, to }));
}

function flights({ count, cards, from, fromSeat, to, toSeat, reason }: EventOf<"moved">): Untimed[] {
  if (reason === "setup") return [];
  return Array.from({ length: Math.min(count, MOST_FLIGHTS) }, (_, at) => ({
    type: "flight",
    card: cards?.[at] ?? null,
    from: { zone: from, seat: fromSeat },
    to: { zone: to, seat: toSeat },
  }));
}

/** An event's cues, and how long the next event's should wait. */
function beatOf(event: Event): [cues: Untimed[], pause: number] {
  switch (event.type) {
    case "moved": {
      const flying = flights(event);
      return flying.length > 0 ? [[...flying, sound("card")], 140] : [[], 0];
    }
    case "used": {
      const { seat, targets, victim, skill, card } = event;
      const borrowed = victim === undefined ? [] : targets.flatMap((holder) => arrows(holder, [victim]));
      const converted = skill === undefined ? [] : [burst(seat, { look: "skill", skill })];
      const swish = card.endsWith("slash") ? [sound("slash")] : [];
      return [[...arrows(seat, targets), ...borrowed, ...converted, ...swish], 220];
    }
    case "played":
      return [event.skill === undefined ? [] : [burst(event.seat, { look: "skill", skill: event.skill })], 120];
    case "invoked": {
      const { seat, skill, targets } = event;
      return [[burst(seat, { look: "skill", skill }), ...arrows(seat, targets), sound("skill")], 320];
    }
    case "retried":
      return [[burst(event.by, { look: "skill", skill: event.skill }), sound("skill")], 320];
    case "redirected":
      return [arrows(event.seat, [event.to]), 220];
    case "claimed":
      return [
        [
          burst(event.seat, { look: "skill", skill: event.skill }),
          ...arrows(event.seat, event.targets),
          sound("skill"),
        ],
        320,
      ];
    case "averted":
      return [
        [
          burst(event.seat, { look: "shield", skill: event.skill }),
          ...arrows(event.seat, event.to === undefined ? [] : [event.to]),
        ],
        260,
      ];
    case "unaffected":
      return [[burst(event.seat, { look: "shield", skill: event.skill })], 260];
    case "cancelled":
      return [[burst(event.seat, { look: "cancelled" })], 200];
    case "damaged": {
      const { seat, element: look, amount } = event;
      return [[burst(seat, { look, amount }), sound(look === "thunder" ? "thunder" : "hit")], 320];
    }
    case "hp_lost":
      return [[burst(event.seat, { look: "loss", amount: event.amount }), sound("hit")], 260];
    case "healed":
      return [[burst(event.seat, { look: "heal", amount: event.amount }), sound("heal")], 260];
    case "judged":
      return [[sound("judge")], 400];
    case "died":
      return [[burst(event.seat, { look: "death" }), sound("death")], 450];
    case "hero_changed":
      return [[burst(event.seat, { look: "skill", hero: event.hero }), sound("thunder")], 450];
    case "revived":
      return [[burst(event.seat, { look: "heal", amount: event.hp }), sound("heal")], 320];
    case "turn_missed":
      return [[burst(event.seat, { look: "missed" })], 320];
    case "turn_began":
      return [[burst(event.seat, { look: "turn" })], 160];
    default:
      return [[], 0];
  }
}

/** The cues of events that arrived together, one after another. A long run plays faster. */
export function cuesOf(events: Event[]): Cue[] {
  const cues: Cue[] = [];
  let clock = 0;
  for (const [beat, pause] of events.map(beatOf)) {
    cues.push(...beat.map((cue, at) => ({ ...cue, at: clock + (cue.type === "flight" ? at * FLIGHT_STAGGER : 0) })));
    clock += pause;
  }
  const haste = Math.max(LONGEST_LAG, ...cues.map(({ at }) => at)) / LONGEST_LAG;
  return cues.map((cue) => ({ ...cue, at: Math.round(cue.at / haste) }));
}
