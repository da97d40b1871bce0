import type { Random } from "@taoyuan/game";
import { type Action, type Bounds, PASS, type Prompt } from "@taoyuan/protocol/duel";
import { sure } from "./engine/flow.ts";

/** Any legal answer. It seldom passes when it need not, so that games go somewhere. */
export function randomAction({ id, options }: Prompt, random: Random): Action {
  const avoidsPass = options.length > 1 && options.at(-1)?.id === PASS && random.chance(0.8);
  const option = sure(options[random.below(avoidsPass ? options.length - 1 : options.length)]);
  return { prompt: id, option: option.id, cards: some(option.cards, random), targets: some(option.targets, random) };
}

function some<T>(bounds: Bounds<T> | undefined, random: Random): T[] | undefined {
  return bounds && random.sample(bounds.from, random.between(bounds.min, bounds.max));
}
