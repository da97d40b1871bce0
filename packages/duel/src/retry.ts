import type { Input, Match } from "@taoyuan/game";
import type { BotLevel } from "@taoyuan/protocol";
import type { Action, EventOf } from "@taoyuan/protocol/duel";
import { sure } from "./engine/flow.ts";
import { harmless } from "./harmless.ts";
import type { DuelTypes } from "./match.ts";

/**
 * Inputs that reach the same position as `inputs` with no clocks and with these `bots`: nobody has left, and what ran out
 * was answered. `match` is a new one with the same seed, and is used up in finding them.
 */
export function withoutClocks(
  match: Match<DuelTypes>,
  inputs: Input<DuelTypes>[],
  bots: (BotLevel | null)[],
): Input<DuelTypes>[] {
  const kept: Input<DuelTypes>[] = [];
  let asked: EventOf<"asked"> | undefined;
  let holders: number[] | undefined;
  function keep(input: Input<DuelTypes>): void {
    kept.push(input);
    for (const { event } of match.apply(input)) if (event.type === "asked") asked = event;
  }
  const act = (seat: number, action: Action): void => keep({ type: "act", at: 0, seat, action });

  for (const input of inputs) {
    if (input.type === "start") {
      holders = input.config.holders;
      keep({ type: "start", at: 0, config: { ...input.config, turnSeconds: 0, responseSeconds: 0 }, bots });
    } else if (input.type === "act") act(input.seat, input.action);
    else if (input.type === "timeout") {
      const lapsed = sure(asked);
      for (const person of lapsed.seats.map((seat) => holders?.[seat] ?? seat)) {
        const prompt = asked === lapsed ? match.prompt(person) : null;
        if (prompt) act(person, { prompt: prompt.id, ...harmless(prompt) });
      }
    }
  }
  return kept;
}
