// Playing on from a play prompt with no events and no clocks: for bots that search, and for solving puzzles.
import type { Ruleset } from "@taoyuan/duel";
import { Duel, LAST_ROUND, type Position, playTurns, type SeatState, Session } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Random } from "@taoyuan/game";
import type { CardId, Role, View } from "@taoyuan/protocol/duel";

/** What a view doesn't show. Each list is by seat, and an entry is read only where the view lacks it. */
export interface Guess {
  /** Top first. */
  deck: CardId[];
  hands: CardId[][];
  roles?: (Role | undefined)[];
  reserves?: string[][];
  /** By default, only the form that is shown. */
  forms?: string[][];
  /** The heroes that further forms come from. */
  pool?: string[];
  /** Leaves out the prompts that only keep a hand secret, which makes a playout quicker and changes no outcome. */
  openHands?: boolean;
}

/** Stands for a card whose face the seat hasn't seen. Looking it up throws. */
const UNSEEN = -1;

/** Of a game's cards, those that the viewer can't place: in the deck, and in hands and piles that they don't see. */
export function unseenCards(view: View, stock: CardId[]): CardId[] {
  const held = view.seats.flatMap(({ hand = [], equipment, judgement, piles }) =>
    hand.concat(equipment, judgement, ...Object.values(piles).map(({ cards = [] }) => cards)),
  );
  const seen = new Set([...view.discard, ...view.table, ...held]);
  return stock.filter((card) => !seen.has(card));
}

/**
 * The position that a view shows, completed by a guess. Piles that it doesn't show are filled from the bottom of the
 * guessed deck. It leaves out whatever is half done, so a game can be played on from it only at a play prompt.
 */
export function snapshotOf(rules: Ruleset, view: View, guess: Guess): Position {
  let { deck } = guess;
  function fromBottom(count: number): CardId[] {
    const cards = Array.from({ length: count }, (_, place) => deck.at(place - count) ?? UNSEEN);
    deck = deck.slice(0, -count);
    return cards;
  }
  const seats = view.seats.map((seen, seat): SeatState => {
    const hero = sure(rules.heroes.get(sure(seen.hero)));
    const { count = 0, heroes } = seen.forms ?? {};
    return {
      hero: hero.id,
      skills: seen.skills,
      kingdom: seen.kingdom ?? hero.kingdom,
      gender: seen.gender ?? hero.gender,
      hp: seen.hp,
      maxHp: seen.maxHp,
      alive: seen.alive,
      chained: seen.chained,
      faceDown: seen.faceDown,
      role: seen.role ?? guess.roles?.[seat],
      hand: seen.hand ?? sure(guess.hands[seat]),
      equipment: seen.equipment,
      judgement: seen.judgement.map((card, place) => ({ card, as: sure(seen.judgementAs[place]) })),
      piles: Object.fromEntries(
        Object.entries(seen.piles).map(([id, { count, cards }]) => [id, cards ?? fromBottom(count)]),
      ),
      marks: seen.marks,
      forms: heroes ?? guess.forms?.[seat] ?? (seen.form && count > 0 ? [seen.form.hero] : []),
      form: seen.form ?? null,
      reserve: seen.reserve.map((waiting, place) => waiting ?? sure(guess.reserves?.[seat]?.[place])),
    };
  });
  const { mode, first, turn, extraAfter, round, discard } = view;
  const pool = guess.pool ?? [];
  const openHands = guess.openHands ?? false;
  return {
    mode: sure(mode),
    first: sure(first),
    turn: sure(turn ?? first),
    extraAfter,
    round,
    lastRound: rules.modes.get(sure(mode))?.lastRound ?? LAST_ROUND,
    deck,
    discard,
    seats,
    pool,
    openHands,
  };
}

/** The table that a view shows, in the engine's terms, so that the engine's own queries work on it. */
export function tableIn(rules: Ruleset, view: View, random: Random): Duel {
  const hands = view.seats.map(({ handCount }) => Array<CardId>(handCount).fill(UNSEEN));
  const reserves = view.seats.map(({ reserve }) => reserve.map(() => ""));
  const duel = new Duel(rules, snapshotOf(rules, view, { deck: [], hands, reserves }), random, null);
  duel.phase = view.phase;
  return duel;
}

/**
 * A game that waits on the play prompt of the position's current player. The position is left as it is, so it can start
 * any number of games. At any later play prompt, `session.duel.position()` gives another.
 */
export function playOn(rules: Ruleset, position: Position, random: Random): Session {
  const duel = new Duel(rules, position, random, null);
  return new Session(duel, playTurns(duel, "play"));
}
