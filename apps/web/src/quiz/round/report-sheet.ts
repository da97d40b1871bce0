import type { Seat, Sheet } from "@taoyuan/protocol";
import { answerText, type Mark, type Solved, type View } from "@taoyuan/protocol/quiz";
import type { Translate } from "../../ui/index.ts";
import { noAnswer, strings as play } from "../play/strings.ts";
import { ranksOf } from "./ranks.ts";
import { strings } from "./strings.ts";

export const isMiss = (mark: Mark | null | undefined): mark is Mark => mark?.correct === false;

export function headingOf({ question, answer }: Solved): string {
  return `${question.id}. ${question.text} → ${answerText(question, answer)}`;
}

/** The wrong characters of a typed line stand in 【】, which a spreadsheet keeps too. */
export function givenText({ question }: Solved, { given, slips }: Mark, t: Translate): string {
  if (given && slips)
    return [...given]
      .map((character, place) => (slips.given.includes(place) ? `【${character}】` : character))
      .join("")
      .replaceAll("】【", "");
  return given ? answerText(question, given) : t(noAnswer(given));
}

/** A row for each player and a column for each question. A cell is empty where the player was not there. */
export function reportSheet(view: View, nameOf: (seat: Seat) => string, t: Translate): Sheet {
  const { solved } = view;
  const labels = [strings.rank, strings.player, play.score, play.rightCount, play.wrongCount].map(t);
  const rows = ranksOf(view).map(({ seat, rank, score }) => {
    const marks = solved.map(({ marks }) => marks?.[seat]);
    const cells = solved.map((each) => {
      const mark = each.marks?.[seat];
      return !mark ? "" : mark.correct ? "√" : `× ${givenText(each, mark, t)}`;
    });
    const right = marks.filter((mark) => mark?.correct).length;
    return [rank, nameOf(seat), score, right, marks.filter(isMiss).length, ...cells];
  });
  const misses = solved.map(({ marks }) => marks?.filter(isMiss).length ?? 0);
  return [[...labels, ...solved.map(headingOf)], ...rows, ["", t(play.wrongCount), "", "", "", ...misses]];
}
