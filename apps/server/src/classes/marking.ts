// What a quiz's result means for a class. It is stored in the transaction of the match's last row.
import { ASSIGNMENT_ORIGIN } from "@taoyuan/protocol";
import { RULES } from "@taoyuan/protocol/quiz";
import { outcomesOf } from "../games/quiz/outcomes.ts";
import { readQuestions } from "../games/quiz/statements.ts";
import type { Finished } from "../matches/hosted-game.ts";
import type { Sql } from "../platform/database/sql.ts";
import { nameOf } from "./material-name.ts";
import { endSitting, holdAssignment, isLeader, keepRound, noteMisses, readPaper, readSetup } from "./statements.ts";

const FINISHED = ["finished", "time", "mistake"];

/** It reads the journal, since a sitting that the hall ended for being deserted has no standing, and still counts. */
async function markSitting(tx: Sql, assignmentId: string, { id: matchId, seats, result, at }: Finished): Promise<void> {
  const userId = seats[0]?.userId;
  const [assignment] = await holdAssignment(tx, { id: assignmentId });
  const [[start], [opening]] = [await readPaper(tx, { matchId }), await readSetup(tx, { matchId })];
  if (!userId || !assignment || !start || !opening) return;

  const rows = await readQuestions(tx, { matchId, first: 1, limit: RULES.mostQuestions + 1 });
  const events = rows.flatMap(({ told }) => told.map(({ event }) => ({ event, at })));
  const grades = events.flatMap(({ event }) => (event.type === "graded" ? event.right.length : []));
  const [right, asked] = [grades.filter(Boolean).length, grades.length];
  const { items, reserve } = start.config.paper;
  // A clock also runs out for someone who opened the work and went away.
  const tookPart = events.some(({ event }) => event.type === "answered" && event.given !== null);
  const state = tookPart && FINISHED.includes(result.reason) ? "done" : reserve ? "dropped" : "paused";
  const rest = { ...start.config, board: null, paper: { items: items.slice(asked), reserve } };
  await endSitting(tx, { matchId, state, right, asked, rest: state === "paused" ? rest : null, at });

  const misses = outcomesOf(opening.setup, events, [userId]);
  await noteMisses(tx, {
    assignmentId,
    userId,
    keys: misses.map(({ key }) => key),
    fronts: misses.map(({ note }) => note?.front ?? ""),
    backs: misses.map(({ note }) => note?.back ?? ""),
  });
}

/** A latecomer's mark is out of all the round's questions too. */
async function markRound(tx: Sql, groupId: string, { id: matchId, seats, at }: Finished): Promise<void> {
  const { host, material = null } = (await readSetup(tx, { matchId }))[0]?.setup ?? {};
  const hostId = host && seats[host.seat]?.userId;
  if (!hostId || !(await isLeader(tx, { groupId, userId: hostId }))[0]?.leads) return;
  const pupils = seats.flatMap(({ userId, standing }) =>
    userId && userId !== hostId && standing?.answers ? { userId, ...standing.answers } : [],
  );
  const asked = Math.max(0, ...pupils.map(({ right, wrong }) => right + wrong));
  const [userIds, rights] = [pupils.map(({ userId }) => userId), pupils.map(({ right }) => right)];
  if (asked) await keepRound(tx, { matchId, groupId, bankName: nameOf(material), asked, at, userIds, rights });
}

export async function markClasswork(tx: Sql, finished: Finished): Promise<void> {
  const { game, origin, groupId } = finished;
  if (origin?.kind === ASSIGNMENT_ORIGIN) await markSitting(tx, origin.id, finished);
  else if (game === "quiz" && groupId) await markRound(tx, groupId, finished);
}
