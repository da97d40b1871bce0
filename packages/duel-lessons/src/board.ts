import type { CardId, CardInfo, Event, OptionsInput, Suit } from "@taoyuan/protocol/duel";

/** Cards are written as "slash", "slash♠" or "slash♠7", with spaces between them. */
export interface Side {
  hero: string;
  hp?: number;
  hand: string;
  equipment?: string;
  chained?: boolean;
}

/** A position of two open hands, at the learner's play phase. */
export interface Board {
  learner: Side;
  rival: Side;
  /** The top of the deck, first drawn first. */
  deck?: string;
}

export const LEARNER = 0;
export const RIVAL = 1;

/** Lessons and puzzles are tested against this bot. The `hard` one answers cards just as it does. */
export const RIVAL_LEVEL = "normal";

/** The kind of `origin` that a match has if it is a try that counts at a mined puzzle. */
export const PUZZLE_ORIGIN = "puzzle";

export const SIGNS: Record<Suit, string> = { spade: "♠", heart: "♥", club: "♣", diamond: "♦" };

export const written = ({ name, suit, rank }: CardInfo): string => name + SIGNS[suit] + rank;

export function isWritten(card: CardInfo, face: string): boolean {
  return face.startsWith(card.name) && [card.name, card.name + SIGNS[card.suit], written(card)].includes(face);
}

/** The options that start a board's match, given the catalog's cards. */
export function optionsFor({ learner, rival, deck }: Board, cards: CardInfo[]): OptionsInput {
  const stock = [...cards];
  const take = (face: string): CardId => {
    const card = stock.find((each) => isWritten(each, face));
    if (!card) throw new Error(`the deck has no ${face} left`);
    stock.splice(stock.indexOf(card), 1);
    return card.id;
  };
  const deal = (faces = ""): CardId[] => faces.split(" ").filter(Boolean).map(take);
  const seats = [learner, rival].map((side) => ({ ...side, hand: deal(side.hand), equipment: deal(side.equipment) }));
  return { mode: "single", turnSeconds: 0, setup: { seats, deck: deal(deck), openHands: true } };
}

/** Whether the play phase in which a board starts has ended. */
export function isTurnSpent(events: Event[]): boolean {
  const turns = events.filter(({ type }) => type === "turn_began").length;
  return turns > 1 || events.some((event) => event.type === "phase_began" && event.phase !== "play");
}
