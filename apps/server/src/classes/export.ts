import type { Db } from "../platform/database/database.ts";

const group = { select: { id: true, name: true } } as const;

/** A person's own work and what they have set, and nothing of anyone else's results. */
export async function exportClasswork(db: Db, userId: string): Promise<object> {
  const pupil = await db.pupil.findUnique({ where: { userId }, include: { group } });
  const set = await db.assignment.findMany({
    where: { setterId: userId },
    include: { group },
    orderBy: { createdAt: "asc" },
  });
  const tries = await db.assignmentTry.findMany({
    where: { userId },
    omit: { rest: true },
    include: { assignment: { select: { id: true, title: true } } },
    orderBy: { startedAt: "asc" },
  });
  const rounds = await db.classRoundMark.findMany({
    where: { userId },
    include: { round: true },
    orderBy: { round: { endedAt: "asc" } },
  });
  return {
    roster: pupil && {
      group: pupil.group,
      name: pupil.listedAs,
      number: pupil.number,
      resetAt: pupil.resetAt?.getTime() ?? null,
    },
    set: set.map(({ id, group, title, options, due }) => ({ id, group, title, options, due: due.getTime() })),
    tries: tries.map(({ assignment, matchId: match, state, right, asked, startedAt, endedAt }) => {
      return {
        assignment,
        match,
        state,
        right,
        asked,
        startedAt: startedAt.getTime(),
        endedAt: endedAt?.getTime() ?? null,
      };
    }),
    rounds: rounds.map(({ matchId: match, right, round }) => {
      return { match, right, asked: round.asked, endedAt: round.endedAt.getTime() };
    }),
  };
}
