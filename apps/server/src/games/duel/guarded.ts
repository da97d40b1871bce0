// A game with code in it that the project hasn't tested. Whatever can reach that code runs against a clock.
import type { Bot, Bots, Game, GameTypes, Match } from "@taoyuan/game";
import { Overrun, withinTime } from "./within-time.ts";

/** The hall stands still meanwhile, so this is well short of a node's lease. A sound move takes a millisecond. */
const MOVE_MS = 2000;
/** A search has a thread of its own, and real work to do. */
const SEARCH_MS = 5000;

type Guard = <Value>(ms: number, work: () => Value) => Value;

/** After one overrun it runs nothing more, or each bot of a table would hold the hall up in turn. */
function createGuard(): Guard {
  let overrun: Overrun | undefined;
  return (ms, work) => {
    if (overrun) throw overrun;
    try {
      return withinTime(ms, work);
    } catch (error) {
      if (error instanceof Overrun) overrun = error;
      throw error;
    }
  };
}

/** Explaining a prompt runs rules too, so it is done within `apply`, where a fault ends the match. All else only reads. */
function guardMatch<T extends GameTypes>(match: Match<T>, guard: Guard): Match<T> {
  const apply = match.apply.bind(match);
  const explain = (match.explainedPrompt ?? match.prompt).bind(match);
  let isPerson: boolean[] = [];
  let explained: (T["prompt"] | null)[] = [];
  match.apply = (input) =>
    guard(MOVE_MS, () => {
      const told = apply(input);
      if (input.type === "start") isPerson = input.bots.map((bot) => bot === null);
      explained = isPerson.map((person, seat) => (person ? explain(seat) : null));
      return told;
    });
  match.explainedPrompt = (seat) => explained[seat] ?? null;
  return match;
}

function guardBots<T extends GameTypes>(bots: Bots<T>, guard: Guard): Bots<T> {
  return {
    ...bots,
    create(level, seat, random): Bot<T> {
      const bot = bots.create(level, seat, random);
      // Events wait for the next question, so that the clock is started once for them all.
      const unseen: T["event"][] = [];
      return {
        see: (event) => void unseen.push(event),
        decide: (prompt, budget) =>
          guard(bots.searches?.(level, prompt) ? SEARCH_MS : MOVE_MS, () => {
            for (const event of unseen.splice(0)) bot.see(event);
            return bot.decide(prompt, budget);
          }),
      };
    },
  };
}

/** Make one for each match. */
export function guarded<T extends GameTypes>(game: Game<T>): Game<T> {
  const guard = createGuard();
  return {
    ...game,
    create: (random) => guardMatch(game.create(random), guard),
    bots: game.bots && guardBots(game.bots, guard),
  };
}
