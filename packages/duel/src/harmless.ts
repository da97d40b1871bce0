import { PASS, type Prompt } from "@taoyuan/protocol/duel";
import { sure } from "./engine/flow.ts";
import type { Choice } from "./engine/session.ts";

/** What a timeout answers: a pass, or where that is not allowed, the least that the first option takes. */
export function harmless({ options }: Prompt): Choice {
  const { id, cards, targets } = options.find((option) => option.id === PASS) ?? sure(options[0]);
  return { option: id, cards: cards?.from.slice(0, cards.min), targets: targets?.from.slice(0, targets.min) };
}
