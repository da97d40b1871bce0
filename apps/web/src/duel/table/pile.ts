import type { Seat } from "@taoyuan/protocol";
import type { CardId, Event } from "@taoyuan/protocol/duel";

/** A card that lies in the middle of the table, and how it came there. */
export interface Laid {
  key: string;
  /** Null for a virtual card. */
  card: CardId | null;
  /** The kind that it counts as. */
  as?: string;
  how: "claimed" | "looked" | "used" | "played" | "discarded" | "shown" | "revealed" | "judged" | "pindian" | "recast";
  seat?: Seat;
  targets?: Seat[];
  /** Whether a judgement took effect. */
  hit?: boolean;
}

/** More than any screen has room for. */
const KEPT = 12;

function laidBy(event: Event): Omit<Laid, "key">[] {
  switch (event.type) {
    case "used":
    case "played": {
      const { type: how, seat, card: as } = event;
      const targets = event.type === "used" ? event.targets : [];
      return (event.cards.length > 0 ? event.cards : [null]).map((card) => ({ card, as, how, seat, targets }));
    }
    case "claimed":
      return [{ card: null, as: event.card, how: "claimed", seat: event.seat, targets: [] }];
    case "looked":
      return (event.cards ?? []).map((card) => ({ card, how: "looked", seat: event.at }));
    case "shown":
      return event.cards.map((card) => ({ card, how: "shown", seat: event.seat }));
    case "judging":
    case "retried":
      return [{ card: event.cardId, how: "judged", seat: event.seat }];
    case "judged":
      return [{ card: event.cardId, how: "judged", seat: event.seat, hit: event.hit }];
    case "pindian":
      return event.cards.map((card, at) => ({ card, how: "pindian", seat: at === 0 ? event.seat : event.target }));
    case "moved": {
      const { cards = [], reason, fromSeat: seat } = event;
      if (reason === "reveal") return cards.map((card) => ({ card, how: "revealed" }));
      if (reason === "recast") return cards.map((card) => ({ card, how: "recast", seat }));
      return reason === "discard" && seat !== undefined ? cards.map((card) => ({ card, how: "discarded", seat })) : [];
    }
    default:
      return [];
  }
}

/** The latest cards to be seen by all, oldest first. They stay until newer ones push them out or someone takes them. */
export function pileOf(events: Event[]): Laid[] {
  let pile: Laid[] = [];
  events.forEach((event, index) => {
    if (event.type === "moved" && event.from === "table" && event.to === "hand")
      pile = pile.filter(({ card, how }) => how !== "revealed" || card === null || !event.cards?.includes(card));
    const added = laidBy(event).map((laid) => ({ ...laid, key: laid.card === null ? `@${index}` : `${laid.card}` }));
    if (added.length === 0) return;
    pile = [...pile.filter(({ key }) => !added.some((laid) => laid.key === key)), ...added].slice(-KEPT);
  });
  return pile;
}

const ENDS_A_LOOK: Event["type"][] = ["moved", "arranged", "invoked", "used", "played", "phase_began"];

/** Cards that the viewer has just been let look at, and that nothing has happened to since. */
export function glimpsed(events: Event[]): CardId[] {
  const last = [...events]
    .reverse()
    .find(({ type }) => type === "looked" || type === "peeked" || ENDS_A_LOOK.includes(type));
  return last?.type === "looked" || last?.type === "peeked" ? (last.cards ?? []) : [];
}
