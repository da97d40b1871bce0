import { type Language, Refusal } from "@taoyuan/protocol";
import { bounds, describeSolutions, HAND_SIZE } from "@taoyuan/protocol/twentyfour";
import { readHand, solve } from "@taoyuan/twentyfour";
import { quitWhenOutputCloses } from "./terminal.ts";

const { min, max } = bounds.number;
const NOT_A_HAND = {
  zh: `请给出 ${HAND_SIZE} 个 ${min} 到 ${max} 的整数，例如：taoyuan 24 solve 3 3 8 8`,
  en: `Give ${HAND_SIZE} whole numbers from ${min} to ${max}, as in: taoyuan 24 solve 3 3 8 8`,
};

export function printSolutions(typed: string[], target: number, language: Language): void {
  const hand = readHand(typed.join(" "));
  if (!hand) throw new Refusal("invalid_request", NOT_A_HAND[language]);
  quitWhenOutputCloses();
  const lines = solve(hand, target).map(({ text }) => text);
  process.stdout.write(`${lines.join("\n") || describeSolutions(hand, 0)[language]}\n`);
}
