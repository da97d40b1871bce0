// The guessed games in which answers are tried: at a pick of heroes, or at any prompt of a game under way.
import { type Choice, openWith, type Session } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { CardId, Prompt } from "@taoyuan/protocol/duel";
import { forker } from "../fork/fork.ts";
import type { Memory } from "../memory.ts";
import { oneOf, strangersTo } from "../sampling.ts";
import { strengthOf } from "../strength.ts";
import { turnKey } from "./playing-on.ts";
import { keepLuck } from "./same-luck.ts";

/** Gives an answer in one guessed game, as often as it is called. Null if the guess doesn't fit. */
export type Trial = (choice: Choice) => { session: Session; turn: number } | null;

export interface Trials {
  seat: Seat;
  /** The cards that the seat knows in other hands. */
  shown: CardId[];
  next(): Trial;
}

export function trialsInPlay(memory: Memory, seat: Seat, prompt: Prompt, random: Random): Trials | null {
  const guess = forker(memory, seat, prompt, random);
  if (!guess) return null;
  const { seats } = memory.view;
  const isOpen = seats.every(({ hand }) => hand);
  return {
    seat,
    shown: seats.flatMap(({ hand }, other) => (hand ? (isOpen ? hand : []) : memory.tracking.of(other).known)),
    next() {
      const fork = guess();
      return (choice) => {
        const session = fork();
        if (!session) return null;
        const turn = turnKey(session.duel);
        if (memory.tracking.top.length === 0) keepLuck(session.duel, session.duel.deck.slice());
        session.answer(seat, choice);
        return { session, turn };
      };
    },
  };
}

/** Each hero is tried at the picker's own seat, and the others are taken to pick well from what they have or may have. */
export function trialsOfPicks(memory: Memory, seat: Seat, { options }: Prompt, random: Random): Trials {
  const { rules, view, stock } = memory;
  const strangers = strangersTo(rules, view);
  const castings = memory.castings();
  const strongest = (heroes: string[]): string =>
    heroes.reduce((best, hero) =>
      strengthOf(hero, view.seats.length) > strengthOf(best, view.seats.length) ? hero : best,
    );
  return {
    seat,
    shown: [],
    next() {
      const drawn = random.sample(strangers, 3 * view.seats.length + 1);
      const { roles } = oneOf(castings, random);
      const others = view.seats.map(({ hero, picked, offer }, at) => ({
        hero: hero ?? picked ?? strongest(offer ?? drawn.slice(3 * at, 3 * at + 3)),
        role: roles[at],
      }));
      const table = { mode: sure(view.mode), first: sure(view.first), deck: random.shuffled(stock), pool: strangers };
      const luck = random.below(2 ** 32);
      return (choice) => {
        const hero = options.find(({ id }) => id === choice.option)?.hero ?? sure(drawn.at(-1));
        const session = openWith(rules, table, others.with(seat, { hero, role: roles[seat] }), Random.cheap(luck));
        keepLuck(session.duel, table.deck);
        return { session, turn: -1 };
      };
    },
  };
}
