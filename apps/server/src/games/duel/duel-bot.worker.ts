import type { Decision } from "@taoyuan/game";
import { type TimedQuestion, think } from "../../matches/thinking.ts";
import { gamesWith } from "./worker-rules.ts";

export default async function decide(question: TimedQuestion): Promise<Decision | null> {
  const { addOns = [], packs } = question;
  return think((await gamesWith(addOns, packs)).with(addOns), question);
}
