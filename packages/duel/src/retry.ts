import type { Input, Match } from "@taoyuan/game";
import type { BotLevel } from "@taoyuan/protocol";
import type { EventOf } from "@taoyuan/protocol/duel";
import { sure } from "./engine/flow.ts";
import { harmless } from "./harmless.ts";
import type { DuelTypes } from "./match.ts";

/**
 * Inputs that reach the same position as `inputs` with no clocks and with these `bots`: nobody has left, and what ran out
 * was answered. `match` is a new one with the same seed, and is used up in finding them.
 */
export function* withoutClocks(
  match: Match<DuelTypes>,
  inputs: Input<DuelTypes>[],
  bots: (BotLevel | null)[],
): Iterable<Input<DuelTypes>> {
  let asked: EventOf<"asked"> | undefined;
  let holders: number[] | undefined;
  function applied(input: Input<DuelTypes>): Input<DuelTypes> {
    for (const { event } of match.apply(input)) if (event.type === "asked") asked = event;
    return input;
  }

  for (const input of inputs) {
    if (input.type === "start") {
      holders = input.config.holders;
      yield applied({ type: "start", at: 0, config: { ...input.config, turnSeconds: 0, responseSeconds: 0 }, bots });
    } else if (input.type === "act") yield applied({ ...input, at: 0 });
    else if (input.type === "timeout") {
      const lapsed = sure(asked);
      for (const seat of lapsed.seats.map((each) => holders?.[each] ?? each)) {
        const prompt = asked === lapsed ? match.prompt(seat) : null;
        if (prompt) yield applied({ type: "act", at: 0, seat, action: { prompt: prompt.id, ...harmless(prompt) } });
      }
    }
  }
}
