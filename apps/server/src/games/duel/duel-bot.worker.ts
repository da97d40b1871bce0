import { duel } from "@taoyuan/duel";
import type { Decision } from "@taoyuan/game";
import { type TimedQuestion, think } from "../../matches/thinking.ts";

export default function decide(question: TimedQuestion): Decision | null {
  return think(duel, question);
}
