import type { Seat } from "../basics.ts";
import type { Event, EventOf } from "./events.ts";
import { CARD_COUNT, type CardId, isWindow } from "./terms.ts";
import type { SeatView, View } from "./view.ts";

/** `seat` is the viewer's place among the match's players. */
export function emptyView(seat: Seat | null): View {
  return {
    seat,
    held: seat === null ? [] : [seat],
    holders: [],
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
    case "started":
      return started(view, event);
    case "hand_opened":
      return withSeat(view, event.seat, () => ({ hand: event.cards ?? [] }));
    case "hand_closed":
      return view.held.includes(event.from) ? withSeat(view, event.seat, () => ({ hand: undefined })) : view;
    case "role_dealt":
      return withSeat(view, event.seat, () => ({ role: event.role }));
    case "heroes_offered":
      return withSeat(view, event.seat, () => ({ offer: event.heroes }));
    case "hero_picked":
      return withSeat(answered(view, event.by ?? event.seat), event.seat, () => ({ picked: event.hero }));
    case "decided":
      return withSeat(view, event.seat, ({ hero }) => (hero === null ? { said: event.choice } : {}));
    case "first_named":
      return { ...view, first: event.seat };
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
    case "hero_changed": {
      const { hero, hp, maxHp, skills } = event;
      return withSeat(view, event.seat, () => ({ hero, hp, maxHp, skills, kingdom: undefined, gender: undefined }));
    }
    case "revived":
      return withSeat(view, event.seat, () => ({ alive: true, hp: event.hp, maxHp: event.maxHp }));
    case "turn_abandoned":
      return { ...view, phase: null, claim: undefined };
    case "turn_began": {
      const extraAfter = event.extra && (view.extraAfter ?? view.turn ?? undefined);
      return { ...view, turn: event.seat, extraAfter, round: event.round, phase: null };
    }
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
    case "max_hp_changed":
      return withSeat(view, event.seat, () => ({ hp: event.hp, maxHp: event.maxHp }));
    case "turned_over":
      return withSeat(view, event.seat, () => ({ faceDown: event.faceDown }));
    case "skills_changed":
      return withSeat(view, event.seat, () => ({ skills: event.skills }));
    case "became":
      return withSeat(view, event.seat, () => ({ kingdom: event.kingdom, gender: event.gender }));
    case "forms_changed":
      return withSeat(view, event.seat, () =>
        event.count > 0
          ? { forms: { count: event.count, heroes: event.heroes } }
          : { forms: undefined, form: undefined },
      );
    case "form_shown":
      return withSeat(view, event.seat, () => ({ form: { hero: event.hero, skill: event.skill } }));
    case "claimed":
      return { ...view, claim: { seat: event.seat, card: event.card, targets: event.targets } };
    case "claim_settled":
      return { ...view, claim: undefined };
    case "marked":
      return withSeat(view, event.seat, () => ({ marks: event.marks }));
    case "died":
      return withSeat(view, event.seat, () => ({ alive: false, role: event.role }));
    case "stood_in":
      return withSeat(view, event.seat, () => ({
        standIn: event.left ? "left" : event.entrusted ? "entrusted" : "away",
      }));
    case "returned":
      return withSeat(view, event.seat, () => ({ standIn: undefined }));
    case "ended": {
      const seats = view.seats.map((seat, at) => ({
        ...seat,
        hand: event.hands[at],
        role: event.roles?.[at] ?? undefined,
      }));
      return { ...view, seats, waiting: null, result: { winners: event.winners, reason: event.reason } };
    }
    default:
      return view;
  }
}

function started(view: View, { mode, first, clocks, teams, deck, ...event }: EventOf<"started">): View {
  const seats = Array.from({ length: event.seats }, (_, seat) => emptySeat(teams?.[seat]));
  const holders = event.holders ?? seats.map((_, seat) => seat);
  const held = holders.flatMap((person, seat) => (person === view.seat ? [seat] : []));
  return {
    ...view,
    seat: held[0] ?? null,
    held,
    holders,
    mode,
    first,
    clocks,
    deck: deck?.length ?? CARD_COUNT,
    seats,
  };
}

function emptySeat(team: number | undefined): SeatView {
  return {
    hero: null,
    hp: 0,
    maxHp: 0,
    alive: true,
    chained: false,
    faceDown: false,
    handCount: 0,
    equipment: [],
    judgement: [],
    judgementAs: [],
    piles: {},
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
    faceDown: false,
    kingdom: undefined,
    gender: undefined,
    forms: undefined,
    form: undefined,
    marks: {},
    offer: undefined,
    picked: undefined,
    said: undefined,
    reserve: seat.reserve.slice(1),
    fallen: seat.hero === null ? seat.fallen : [...seat.fallen, seat.hero],
  };
}

function leave(view: View, event: EventOf<"moved">): View {
  const { from, fromSeat, fromPile = "", count, cards = [] } = event;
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
    case "pile":
      return withSeat(view, fromSeat, ({ piles: { [fromPile]: pile, ...piles } }) => {
        if (!pile || pile.count === count) return { piles };
        return {
          piles: {
            ...piles,
            [fromPile]: { count: pile.count - count, cards: event.cards && pile.cards?.filter(stays) },
          },
        };
      });
  }
}

function arrive(view: View, event: EventOf<"moved">): View {
  const { to, toSeat, toPile = "", count, cards = [], as = "" } = event;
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
    case "pile":
      return withSeat(view, toSeat, ({ piles }) => {
        const pile = piles[toPile] ?? { count: 0, cards: [] };
        const known = event.cards && pile.cards && [...pile.cards, ...cards];
        return { piles: { ...piles, [toPile]: { count: pile.count + count, cards: known } } };
      });
  }
}
