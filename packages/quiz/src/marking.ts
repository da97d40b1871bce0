import type { Standing } from "@taoyuan/game";
import { Refusal, type Seat } from "@taoyuan/protocol";
import type { Action, Asked, Mark } from "@taoyuan/protocol/quiz";
import type { Item } from "./paper.ts";
import { isAccepted, markLine } from "./questions/index.ts";
import type { News } from "./types.ts";

const OPTION_IDS = "abcd";
const RIGHT_FOR_REWARD = 5;

export type Answer = Extract<Action, { prompt: number }>;
export type Verdict = Pick<Mark, "given" | "correct" | "slips">;

/** All that may be seen of a question before it is answered. */
export function show(item: Item, id: number): Asked {
  const options = item.kind === "choice" ? item.options : [];
  return {
    id,
    form: item.form,
    ...item.cue,
    hint: item.kind === "typed" ? item.hint : null,
    options: options.map((text, place) => ({ id: OPTION_IDS.charAt(place), text })),
  };
}

/** The same, with the word to be read aloud in a dictation. A browser that can speak it knows it. */
export function dictate(item: Item, id: number): Asked {
  const asked = show(item, id);
  return item.form === "typed_spelling" ? { ...asked, speak: solution(item) } : asked;
}

function solution(item: Item): string {
  return item.kind === "choice" ? OPTION_IDS.charAt(item.answer) : (item.accepted[0] ?? item.key);
}

/** Refuses what is no answer to this kind of question. */
export function judge(item: Item, answer: Answer): Verdict & { given: string } {
  if (item.kind === "typed" && "text" in answer) {
    const given = answer.text.trim();
    if (item.characters) return { given, ...markLine(solution(item), item.characters, given) };
    return { given, correct: isAccepted(item, answer.text) };
  }
  if (item.kind === "choice" && "option" in answer && [...OPTION_IDS].includes(answer.option)) {
    return { given: answer.option, correct: answer.option === solution(item) };
  }
  throw new Refusal("illegal_action", "that is no answer to this question");
}

/** Closes a question: its solution for all, and each mark for its own seat alone. */
export function solve(item: Item, marks: (Mark | null)[]): News {
  const answer = solution(item);
  const seatsThatWere = (correct: boolean): Seat[] =>
    marks.flatMap((mark, seat) => (mark?.correct === correct ? [seat] : []));
  const { bank, key, reveal } = item;
  return [
    { event: { type: "solved", answer, reveal } },
    ...marks.flatMap(
      (mark, seat): News => (mark ? [{ event: { type: "answered", answer, ...mark }, seenBy: [seat] }] : []),
    ),
    { event: { type: "graded", bank, key, right: seatsThatWere(true), wrong: seatsThatWere(false) }, seenBy: [] },
  ];
}

export class Tally {
  right = 0;
  wrong = 0;
  score = 0;

  add({ correct, points }: Mark): void {
    if (correct) this.right++;
    else this.wrong++;
    this.score += points;
  }

  /** Guessing earns no coins. */
  standing(): Standing {
    const { right, wrong } = this;
    return { played: right >= RIGHT_FOR_REWARD && right > wrong, answers: { right, wrong } };
  }
}
