// Playing on from a play prompt with no events and no clocks: for bots that search, and for solving puzzles.
import type { Random } from "@taoyuan/game";
import type { CardId, Role, View } from "@taoyuan/protocol/duel";
import { content } from "./content.ts";
import { Duel } from "./engine/duel.ts";
import { sure } from "./engine/flow.ts";
import { Session } from "./engine/session.ts";
import type { Position, SeatState } from "./engine/state.ts";
import { playTurns } from "./engine/turn.ts";

/** What a view doesn't show. Each list is by seat, and an entry is read only where the view lacks it. */
export interface Guess {
  /** Top first. */
  deck: CardId[];
  hands: CardId[][];
  roles?: (Role | undefined)[];
  reserves?: string[][];
  /** Leaves out the prompts that only keep a hand secret, which makes a playout quicker and changes no outcome. */
  openHands?: boolean;
}

/** The cards that the viewer can't place: those in the deck, and in hands that they don't see. */
export function unseenCards(view: View): CardId[] {
  const held = view.seats.flatMap(({ hand = [], equipment, judgement }) => [...hand, ...equipment, ...judgement]);
  const seen = new Set([...view.discard, ...view.table, ...held]);
  return content.cards.map(({ id }) => id).filter((card) => !seen.has(card));
}

/** The position that a view shows while the table waits on a play prompt, completed by a guess. */
export function positionFrom(view: View, guess: Guess): Position {
  if (view.waiting?.kind !== "play") throw new Error("a position can be built only at a play prompt");
  return snapshotOf(view, guess);
}

/** The same at any moment. It leaves out whatever is half done, so a game can't in general be played on from it. */
export function snapshotOf(view: View, guess: Guess): Position {
  const seats = view.seats.map(
    (seen, seat): SeatState => ({
      hero: seen.hero,
      hp: seen.hp,
      maxHp: seen.maxHp,
      alive: seen.alive,
      chained: seen.chained,
      role: seen.role ?? guess.roles?.[seat],
      hand: seen.hand ?? sure(guess.hands[seat]),
      equipment: seen.equipment,
      judgement: seen.judgement.map((card, place) => ({ card, as: sure(seen.judgementAs[place]) })),
      marks: seen.marks,
      reserve: seen.reserve.map((hero, place) => hero ?? sure(guess.reserves?.[seat]?.[place])),
    }),
  );
  const { deck, openHands = false } = guess;
  const { mode, first, turn, round, discard } = view;
  return { mode: sure(mode), first: sure(first), turn: sure(turn), round, deck, discard, seats, openHands };
}

/**
 * A game that waits on the play prompt of the position's current player. The position is left as it is, so it can start
 * any number of games. At any later play prompt, `session.duel.position()` gives another.
 */
export function playOn(position: Position, random: Random): Session {
  const duel = new Duel(content, position, random, null);
  return new Session(duel, playTurns(duel, "play"));
}
