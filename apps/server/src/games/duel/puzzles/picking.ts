import { MINED, type MinedPuzzle } from "@taoyuan/duel-lessons/mined";
import type { Random } from "@taoyuan/game";
import type { Db } from "../../../platform/database/database.ts";
import { NEWCOMER } from "../../../standings/glicko2.ts";
import { PUZZLES } from "./shelf.ts";

/** Enough that two players of one strength don't get the same run. */
const NEAREST = 8;
/** The families of so many last tries come only when nothing else is left. */
const FRESH_IN_MIND = 5;

/** One that the account hasn't met, about as hard as the account is strong. Null when none is left. */
export async function pickPuzzle(db: Db, userId: string, barred: string, random: Random): Promise<MinedPuzzle | null> {
  const { rating } = (await db.puzzleRating.findUnique({ where: { userId } })) ?? NEWCOMER;
  const tries = await db.puzzleTry.findMany({
    where: { userId },
    select: { puzzle: true },
    orderBy: { endedAt: "desc" },
  });
  const met = new Set([barred, ...tries.map(({ puzzle }) => puzzle)]);
  const measured = await db.puzzleDifficulty.findMany({ select: { puzzle: true, rating: true } });
  const ratings = new Map(measured.map((row) => [row.puzzle, row.rating]));
  const gap = (puzzle: MinedPuzzle): number => Math.abs((ratings.get(puzzle.id) ?? puzzle.rating) - rating);
  const seenLately = tries.slice(0, FRESH_IN_MIND).map(({ puzzle }) => PUZZLES.get(puzzle)?.family);
  const left = MINED.filter(({ id }) => !met.has(id));
  const unlike = left.filter(({ family }) => !seenLately.includes(family));
  const nearest = (unlike.length > 0 ? unlike : left).sort((one, other) => gap(one) - gap(other)).slice(0, NEAREST);
  return nearest.length > 0 ? random.pick(nearest) : null;
}
