import type { Seat } from "../basics.ts";
import type { Event, EventOf } from "./events.ts";
import { CARD_COUNT, type CardId, isWindow } from "./terms.ts";
import type { SeatView, View } from "./view.ts";

export function emptyView(seat: Seat | null): View {
  return {
    seat,
    mode: null,
    first: null,
    clocks: { turn: 0, response: 0 },
    turn: null,
    round: 0,
    phase: null,
    deck: CARD_COUNT,
    discard: [],
    table: [],
    seats: [],
    draft: [],
    waiting: null,
    result: null,
  };
}

/** The view after one more event. It changes neither argument, and shares with `view` what stayed the same. */
export function reduce(view: View, event: Event): View {
  switch (event.type) {
    case "started": {
      const seats = Array.from({ length: event.seats }, (_, seat) => emptySeat(event.teams?.[seat]));
      return { ...view, mode: event.mode, first: event.first, clocks: event.clocks, seats };
    }
    case "hand_opened":
      return withSeat(view, event.seat, () => ({ hand: [] }));
    case "hand_closed":
      return view.seat === event.from ? withSeat(view, event.seat, () => ({ hand: undefined })) : view;
    case "role_dealt":
      return withSeat(view, event.seat, () => ({ role: event.role }));
    case "heroes_offered":
      return withSeat(view, event.seat, () => ({ offer: event.heroes }));
    case "hero_picked":
      return withSeat(answered(view, event.seat), event.seat, () => ({ picked: event.hero }));
    case "draft_laid":
      return { ...view, draft: event.heroes.map((hero) => ({ hero, faceDown: hero === null, takenBy: null })) };
    case "drafted": {
      const draft = view.draft.map((entry, place) =>
        place === event.place ? { ...entry, hero: event.hero ?? null, takenBy: event.seat } : entry,
      );
      return { ...view, draft };
    }
    case "lined_up":
      return withSeat(answered(view, event.seat), event.seat, ({ reserve }) => ({
        reserve: [...reserve, event.hero ?? null],
      }));
    case "hero_entered":
      return withSeat(view, event.seat, (seat) => entered(seat, event));
    case "turn_began":
      return { ...view, turn: event.seat, round: event.round, phase: null };
    case "phase_began":
      return { ...view, phase: event.phase };
    case "asked": {
      const seconds = view.clocks[isWindow(event) ? "response" : "turn"] || undefined;
      return { ...view, waiting: { seats: event.seats, kind: event.kind, about: event.about, seconds } };
    }
    case "moved":
      return arrive(leave(view, event), event);
    case "spent": {
      const table = view.table.filter((card) => !event.cards.includes(card));
      return { ...view, table, discard: [...view.discard, ...event.cards] };
    }
    case "reshuffled":
      return { ...view, deck: view.deck + view.discard.length, discard: [] };
    case "damaged":
    case "hp_lost":
    case "healed":
      return withSeat(view, event.seat, () => ({ hp: event.hp }));
    case "chained":
      return withSeat(view, event.seat, () => ({ chained: event.chained }));
    case "marked":
      return withSeat(view, event.seat, () => ({ marks: event.marks }));
    case "died":
      return withSeat(view, event.seat, () => ({ alive: false, role: event.role }));
    case "stood_in":
      return withSeat(view, event.seat, () => ({ standIn: event.left ? "left" : "away" }));
    case "returned":
      return withSeat(view, event.seat, () => ({ standIn: undefined }));
    case "ended": {
      const seats = view.seats.map((seat, at) => ({ ...seat, hand: event.hands[at], role: event.roles?.[at] }));
      return { ...view, seats, waiting: null, result: { winners: event.winners, reason: event.reason } };
    }
    default:
      return view;
  }
}

function emptySeat(team: number | undefined): SeatView {
  return {
    hero: null,
    hp: 0,
    maxHp: 0,
    alive: true,
    chained: false,
    handCount: 0,
    equipment: [],
    judgement: [],
    judgementAs: [],
    team,
    skills: [],
    marks: {},
    reserve: [],
    fallen: [],
  };
}

function withSeat(view: View, at: Seat | undefined, change: (seat: SeatView) => Partial<SeatView>): View {
  return { ...view, seats: view.seats.map((seat, index) => (index === at ? { ...seat, ...change(seat) } : seat)) };
}

function answered(view: View, seat: Seat): View {
  const { waiting } = view;
  return waiting ? { ...view, waiting: { ...waiting, seats: waiting.seats.filter((other) => other !== seat) } } : view;
}

function entered(seat: SeatView, { hero, hp, maxHp, skills }: EventOf<"hero_entered">): Partial<SeatView> {
  return {
    hero,
    hp,
    maxHp,
    skills,
    alive: true,
    chained: false,
    marks: {},
    offer: undefined,
    picked: undefined,
    reserve: seat.reserve.slice(1),
    fallen: seat.hero === null ? seat.fallen : [...seat.fallen, seat.hero],
  };
}

function leave(view: View, { from, fromSeat, count, cards = [] }: EventOf<"moved">): View {
  const stays = (card: CardId | undefined): boolean => card !== undefined && !cards.includes(card);
  switch (from) {
    case "deck":
      return { ...view, deck: view.deck - count };
    case "discard":
    case "table":
      return { ...view, [from]: view[from].filter(stays) };
    case "hand":
      return withSeat(view, fromSeat, ({ hand, handCount }) => ({
        handCount: handCount - count,
        hand: hand?.filter(stays),
      }));
    case "equipment":
      return withSeat(view, fromSeat, ({ equipment }) => ({ equipment: equipment.filter(stays) }));
    case "judgement":
      return withSeat(view, fromSeat, ({ judgement, judgementAs }) => ({
        judgement: judgement.filter(stays),
        judgementAs: judgementAs.filter((_, place) => stays(judgement[place])),
      }));
  }
}

function arrive(view: View, { to, toSeat, count, cards = [], as = "" }: EventOf<"moved">): View {
  switch (to) {
    case "deck":
      return { ...view, deck: view.deck + count };
    case "discard":
    case "table":
      return { ...view, [to]: [...view[to], ...cards] };
    case "hand":
      return withSeat(view, toSeat, ({ hand, handCount }) => ({
        handCount: handCount + count,
        hand: hand && [...hand, ...cards],
      }));
    case "equipment":
      return withSeat(view, toSeat, ({ equipment }) => ({ equipment: [...equipment, ...cards] }));
    case "judgement":
      return withSeat(view, toSeat, ({ judgement, judgementAs }) => ({
        judgement: [...judgement, ...cards],
        judgementAs: [...judgementAs, ...cards.map(() => as)],
      }));
  }
}
