// A way to reach a prompt in the middle of an effect: a position, and the answers and random picks that lead on from it.
import { type Choice, Duel, type Log, type Position, playTurns, type Ruleset, Session } from "@taoyuan/duel";
import type { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import { type CardId, type Option, PASS, type Pickable } from "@taoyuan/protocol/duel";

/** An answer by what it means, since an option's id depends on the rest of the hand. */
export interface Step {
  seat: Seat;
  option: Option;
  cards: Pickable[];
  targets: Seat[];
}

export interface Route {
  position: Position;
  from: "start" | "play";
  steps: Step[];
  /** What each random pick gave, in order: cards, or heroes. */
  picks: unknown[][];
}

/** Says what a random pick gives, or leaves it to chance. */
export type Steering = <T>(items: readonly T[], count: number) => T[] | undefined;

export function setOut(rules: Ruleset, route: Route, random: Random, steer: Steering, log: Log | null): Session {
  const byChance = random.sample.bind(random);
  const sample = <T>(items: readonly T[], count: number): T[] => steer(items, count) ?? byChance(items, count);
  const pick = <T>(items: readonly T[]): T => sample(items, 1)[0] as T;
  const duel = new Duel(rules, route.position, Object.assign(random, { sample, pick }), log);
  return new Session(duel, playTurns(duel, route.from));
}

const MEANING = ["use", "skill", "via", "of", "hero", "gains", "choice", "with"] as const;

export function meansTheSame(one: Option, other: Option): boolean {
  return (one.id === PASS) === (other.id === PASS) && MEANING.every((field) => one[field] === other[field]);
}

/** Null if the seat's prompt doesn't allow it. */
export function choiceFor(session: Session, { seat, option, cards, targets }: Step): Choice | null {
  const fits = <T>(bounds: { from: T[]; min: number; max: number } | undefined, chosen: T[]): boolean =>
    chosen.length >= (bounds?.min ?? 0) &&
    chosen.length <= (bounds?.max ?? 0) &&
    chosen.every((item) => bounds?.from.includes(item));
  const found = session
    .prompt(seat)
    ?.options.find((other) => meansTheSame(option, other) && fits(other.cards, cards) && fits(other.targets, targets));
  return found ? { option: found.id, cards, targets } : null;
}

/** The game at the route's end, with no events. Null if the hidden cards make it go another way. */
export function follow(rules: Ruleset, route: Route, random: Random): Session | null {
  let picked = 0;
  let isOnCourse = true;
  const steer: Steering = <T>(items: readonly T[]) => {
    const pick = route.picks[picked++] as T[] | undefined;
    if (pick?.some((item) => !items.includes(item))) isOnCourse = false;
    return isOnCourse ? pick?.slice() : undefined;
  };
  const session = setOut(rules, route, random, steer, null);
  for (const step of route.steps) {
    const choice = choiceFor(session, step);
    if (!choice) return null;
    session.answer(step.seat, choice);
  }
  return isOnCourse ? session : null;
}

/** The same route with each card replaced wherever it is. */
export function relabel(route: Route, replace: (card: CardId) => CardId): Route {
  const { position, steps, picks } = route;
  const anyOf = <T>(item: T): T => (typeof item === "number" ? (replace(item) as T) : item);
  const seats = position.seats.map((seat) => ({
    ...seat,
    hand: seat.hand.map(replace),
    piles: Object.fromEntries(Object.entries(seat.piles).map(([id, cards]) => [id, cards.map(replace)])),
  }));
  return {
    from: route.from,
    position: { ...position, deck: position.deck.map(replace), discard: position.discard.map(replace), seats },
    steps: steps.map((step) => (step.cards.length > 0 ? { ...step, cards: step.cards.map(anyOf) } : step)),
    picks: picks.map((pick) => pick.map(anyOf)),
  };
}
