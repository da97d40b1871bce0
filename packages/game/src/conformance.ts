import { deepStrictEqual, ok } from "node:assert/strict";
import { Refusal, type Result, type Seat } from "@taoyuan/protocol";
import type { Game, GameTypes, Input, Match } from "./game.ts";
import { Random } from "./random.ts";
import { eventsFor, type Told } from "./told.ts";

export interface Trial<T extends GameTypes> {
  game: Game<T>;
  config: T["config"];
  seats: number;
  seed: string | number;
  /** A legal answer to the prompt, or null to let the clock run. */
  answer(prompt: T["prompt"], view: T["view"], random: Random): T["action"] | null;
  /** The game's own invariants, checked after each input. `views` ends with a spectator's. */
  inspect?(match: Match<T>, views: T["view"][]): void;
  maxInputs?: number;
}

const stored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/**
 * Plays one match to its end and throws unless the game keeps the promises that the hall relies on: it never hangs, a
 * repeated action is refused, its views ignore events that they don't know, and its stored inputs give its stored events
 * again.
 */
export function playConforming<T extends GameTypes>(trial: Trial<T>): Result {
  const { game, config, seats, seed, maxInputs = 50_000 } = trial;
  const match = game.create(Random.fromText(seed));
  const random = Random.fromText(`answers ${seed}`);
  const players: Seat[] = Array.from({ length: seats }, (_, seat) => seat);
  const viewers = [...players, null];
  let views = viewers.map((viewer) => game.emptyView(viewer));
  const journal: { input: Input<T>; told: Told<T["event"]>[] }[] = [];
  let at = 0;

  function feed(input: Input<T>): void {
    match.vet?.(input);
    const told = stored(match.apply(input));
    journal.push({ input: stored(input), told });
    views = views.map((view, index) => eventsFor(stored(told), viewers[index] ?? null).reduce(game.reduce, view));
    trial.inspect?.(match, views);
  }

  function expectStale(input: Input<T>): void {
    try {
      match.apply(input);
    } catch (error) {
      if (error instanceof Refusal && error.code === "stale_prompt") return;
      throw error;
    }
    throw new Error(`a repeated action was accepted: ${JSON.stringify(input)}`);
  }

  function expectUnknownIgnored(): void {
    const unknown = { type: "from_a_later_version", seat: 0 };
    for (const view of views) deepStrictEqual(game.reduce(view, unknown), view, "an unknown event changed a view");
  }

  function nextAct(): Input<T> | null {
    for (const seat of random.shuffled(players)) {
      const prompt = match.prompt(seat);
      const action = prompt && trial.answer(prompt, views[seat] as T["view"], random);
      if (action) return { type: "act", at, seat, action: game.action.parse(action) };
    }
    return null;
  }

  feed({ type: "start", at, config, bots: players.map(() => null) });
  expectUnknownIgnored();
  let result = match.result();
  for (; !result; result = match.result()) {
    ok(journal.length < maxInputs, `no result after ${maxInputs} inputs`);
    at += random.between(50, 1500);
    const wakeAt = match.wakeAt();
    const act = wakeAt !== null && wakeAt <= at ? null : nextAct();
    if (act) {
      feed(act);
      expectStale(act);
    } else {
      ok(wakeAt !== null, "the match hangs: nobody can act and no clock runs");
      at = Math.max(at, wakeAt);
      feed({ type: "timeout", at });
    }
  }
  ok(players.every((seat) => !match.prompt(seat)) && match.wakeAt() === null, "an ended match still waits");
  expectUnknownIgnored();

  const again = game.create(Random.fromText(seed));
  for (const { input, told } of journal) deepStrictEqual(stored(again.apply(input)), told);
  deepStrictEqual(again.result(), result);
  return result;
}
