import { MINED } from "@taoyuan/duel-lessons/mined";
import { puzzleOfDay } from "../games/duel/puzzles/shelf.ts";
import { until } from "./person.ts";

/** Those that open at the play prompt and leave nothing to the rival or to chance, so that the stored line is the game. */
const SCRIPTED = MINED.filter(
  ({ board, solution }) =>
    !board.learner.hero.startsWith("shen_") &&
    solution.answers.every(([seat, , cards]) => seat === 0 && !cards?.includes("hand")),
);

/** Makes one of them the person's next puzzle. */
export async function assign(db, person, today, place) {
  const puzzle = SCRIPTED.filter((each) => each !== puzzleOfDay(today))[place];
  await db.puzzleTry.create({ data: { userId: person.id, puzzle: puzzle.id, day: "" } });
  return puzzle;
}

export async function solve(person, match, { solution }, moves = Infinity) {
  for (const [, option, cards, targets] of solution.answers.slice(0, moves)) {
    const { id } = await until(async () => (await person.sync(match)).prompt);
    await person.act(match, { prompt: id, option, cards, targets });
  }
}
