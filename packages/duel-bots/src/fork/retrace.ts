// Finding a route to the open prompt from a seat's events alone. Answers are tried until the rules tell just what the
// seat was told, and whenever a hidden card turns up as another than was seen, the two change places.
import { Log, type Ruleset, type Session } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { CardId, Event, Prompt } from "@taoyuan/protocol/duel";
import { answersBehind, cardsHeld, cardsIn, isByTheRules, outlineOf } from "./evidence.ts";
import { choiceFor, meansTheSame, type Route, relabel, type Steering, setOut } from "./route.ts";

/** Answers played in all, over every try. Almost every route takes a small part of this. */
const MOST_EFFORT = 1500;

export interface Sighting {
  events: Event[];
  /** The cards whose places at the checkpoint the viewer didn't know. */
  hidden: Set<CardId>;
  /** All the viewer's seats, and the one that is asked. */
  held: Seat[];
  seat: Seat;
  prompt: Prompt;
}

/** A route played so far, in agreement with the first `matched` events. */
export interface Walk {
  route: Route;
  session: Session;
  matched: number;
  asked: number;
}

type Swaps = [CardId, CardId][];
/** True if the rules have told what was seen, null if something else, or the swaps that would make them agree. */
type Agreement = true | null | Swaps;

export function retrace(rules: Ruleset, start: Route, sighting: Sighting): Walk | null {
  return new Retracing(rules, sighting).from(start);
}

class Retracing {
  readonly #rules: Ruleset;
  readonly #sighting: Sighting;
  readonly #events: Event[];
  readonly #outlines: string[];
  #effort = 0;

  constructor(rules: Ruleset, sighting: Sighting) {
    this.#rules = rules;
    this.#sighting = sighting;
    this.#events = sighting.events.filter(isByTheRules);
    this.#outlines = this.#events.map(outlineOf);
  }

  from(start: Route): Walk | null {
    const walk = this.#walk(start);
    return walk && this.#goOn(walk);
  }

  #goOn(walk: Walk): Walk | null {
    if (walk.matched === this.#events.length) return this.#hasArrived(walk) ? walk : null;
    const [seat] = walk.session.waiting;
    const rest = this.#events.slice(walk.matched);
    const ready = seat === undefined ? null : this.#withCardsInHand(walk, seat, rest);
    if (seat === undefined || !ready) return null;
    const { route } = ready;
    const picks = route.picks.slice();
    let fresh: Walk | null = ready;
    for (const step of answersBehind(rest, seat, sure(ready.session.prompt(seat)))) {
      if (this.#effort > MOST_EFFORT) break;
      const longer = { ...route, picks, steps: [...route.steps, step] };
      // A session can't go back, so only the first try continues it.
      const further = fresh ? this.#continue(fresh, longer) : this.#walk(longer);
      fresh = null;
      const arrived = further && this.#goOn(further);
      if (arrived) return arrived;
    }
    return null;
  }

  #hasArrived({ session }: Walk): boolean {
    const { seat, prompt } = this.#sighting;
    const options = session.prompt(seat)?.options ?? [];
    const choices = ({ cards, targets }: Prompt["options"][number]): string =>
      [cards?.from.toSorted(), cards?.min, cards?.max, targets?.from].join(";");
    return (
      options.length === prompt.options.length &&
      prompt.options.every(
        (one, at) => meansTheSame(one, sure(options[at])) && choices(one) === choices(sure(options[at])),
      )
    );
  }

  /** An answer is on offer only if the cards for it are in the hand. */
  #withCardsInHand(walk: Walk, seat: Seat, rest: Event[]): Walk | null {
    const end = rest.findIndex(({ type }) => type === "asked");
    const needed = cardsHeld(rest.slice(0, end), seat);
    const { hand } = walk.session.duel.at(seat);
    const isLoose = this.#looseAt(walk.matched);
    const spare = hand.filter((card) => isLoose(card) && !needed.includes(card));
    const missing = [...new Set(needed)].filter((card) => isLoose(card) && !hand.includes(card));
    const swaps = missing.slice(0, spare.length).map((card, at): Swaps[number] => [card, sure(spare[at])]);
    return swaps.length > 0 ? this.#walk(swapped(walk.route, swaps)) : walk;
  }

  /** Whether a card may still be anywhere, for all that the first so many events say. */
  #looseAt(matched: number): (card: CardId) => boolean {
    const named = this.#events.slice(0, matched).flatMap(cardsIn);
    return (card) => this.#sighting.hidden.has(card) && !named.includes(card);
  }

  #continue(walk: Walk, route: Route): Walk | null {
    const outcome = this.#take(walk, route.steps.length - 1, route);
    return outcome === true ? walk : outcome && this.#walk(swapped(route, outcome));
  }

  /** Plays a route from its start, changing cards' places as need be. */
  #walk(first: Route): Walk | null {
    for (let route = first; this.#effort++ < MOST_EFFORT; ) {
      const picks: Route["picks"] = [];
      const progress = { matched: 0 };
      const steer: Steering = (items, count) => {
        const pick = this.#likelyPick(items, count, progress.matched);
        picks.push(pick.slice());
        return pick;
      };
      const session = setOut(this.#rules, route, Random.cheap(0), steer, new Log());
      // Being resumed at a play prompt tells of a turn that had begun already.
      if (route.from === "play") session.duel.log?.drain();
      const walk = Object.assign(progress, { route: { ...route, picks }, session, asked: 0 });
      let outcome = this.#compare(walk);
      for (let at = 0; outcome === true && at < route.steps.length; at++) outcome = this.#take(walk, at, route);
      if (!Array.isArray(outcome)) return outcome && walk;
      route = swapped(route, outcome);
    }
    return null;
  }

  #take(walk: Walk, at: number, { steps }: Route): Agreement {
    const step = sure(steps[at]);
    const choice = choiceFor(walk.session, step);
    if (!choice) return null;
    this.#effort++;
    walk.session.answer(step.seat, choice);
    walk.route = { ...walk.route, steps };
    return this.#compare(walk);
  }

  /** What is seen soonest after a random pick is what it gave. */
  #likelyPick<T>(items: readonly T[], count: number, matched: number): T[] {
    const named = this.#events
      .slice(matched)
      .flatMap((event): unknown[] => (event.type === "forms_changed" ? (event.heroes ?? []) : cardsIn(event)));
    const place = (item: T): number => (named.includes(item) ? named.indexOf(item) : named.length);
    return items.toSorted((one, other) => place(one) - place(other)).slice(0, count);
  }

  #compare(walk: Walk): Agreement {
    const { session } = walk;
    const { held } = this.#sighting;
    const told = sure(session.duel.log)
      .drain()
      .flatMap(({ event, seenBy, otherwise }) =>
        !seenBy || seenBy.some((seat) => held.includes(seat)) ? event : (otherwise ?? []),
      );
    const prompt = session.prompt(session.waiting[0] ?? -1);
    if (prompt && prompt.id !== walk.asked) {
      walk.asked = prompt.id;
      told.push({ type: "asked", seats: [...session.waiting], kind: prompt.kind, about: prompt.about });
    }
    for (const event of told.filter(isByTheRules)) {
      if (outlineOf(event) !== this.#outlines[walk.matched]) return null;
      const [got, seen] = [cardsIn(event), cardsIn(sure(this.#events[walk.matched]))];
      if (got.some((card, at) => card !== seen[at])) {
        const isLoose = this.#looseAt(walk.matched);
        const [wrong, right] = [
          got.filter((card, at) => card !== seen[at]),
          seen.filter((card, at) => card !== got[at]),
        ];
        if ([...wrong, ...right].every(isLoose)) return inTurn(wrong, right);
        // The order of a hand that is shown whole is of no account.
        const [extra, lacking] = [
          got.filter((card) => !seen.includes(card)),
          seen.filter((card) => !got.includes(card)),
        ];
        if (extra.length > 0) return [...extra, ...lacking].every(isLoose) ? inTurn(extra, lacking) : null;
        if (event.type === "arranged") return null;
      }
      walk.matched++;
    }
    return true;
  }
}

/** The swaps that, made one after another, turn each of `wrong` into the card at its place in `right`. */
function inTurn(wrong: CardId[], right: CardId[]): Swaps {
  const swaps: Swaps = [];
  for (const [at, card] of wrong.entries()) swaps.push([afterSwaps(swaps, card), sure(right[at])]);
  return swaps;
}

function afterSwaps(swaps: Swaps, first: CardId): CardId {
  return swaps.reduce((card, [one, other]) => (card === one ? other : card === other ? one : card), first);
}

function swapped(route: Route, swaps: Swaps): Route {
  return relabel(route, (card) => afterSwaps(swaps, card));
}
