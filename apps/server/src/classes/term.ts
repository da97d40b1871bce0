import { classLimits, type Term, type Text } from "@taoyuan/protocol";
import type { Assignment, ClassRound } from "../generated/client.ts";
import { requireRole } from "../groups/membership.ts";
import { inTurn } from "../platform/batches.ts";
import type { Sql } from "../platform/database/sql.ts";
import type { Platform } from "../platform/platform.ts";
import { classmatesIn } from "./classmates.ts";
import { readRoundMarks } from "./statements.ts";
import { progressAt } from "./views.ts";

type MarkOf = (userId: string) => Term["rows"][number]["marks"][number];
type Column = { head: Term["columns"][number]; read(): Promise<MarkOf> };

function ofAssignment(sql: Sql, assignment: Assignment, only: string | null): Column {
  const { id, title, due } = assignment;
  return {
    head: { kind: "assignment", id, title: { zh: title, en: title }, at: due.getTime() },
    async read() {
      const progressOf = await progressAt(sql, assignment, only);
      return (userId) => {
        const { best, late } = progressOf(userId);
        return best && { ...best, late };
      };
    },
  };
}

function ofRound(sql: Sql, { matchId, bankName, asked, endedAt }: ClassRound): Column {
  return {
    head: { kind: "round", id: matchId, title: bankName as Text, at: endedAt.getTime() },
    async read() {
      const people = new Map(Object.entries((await readRoundMarks(sql, { matchId }))[0]?.people ?? {}));
      return (userId) => {
        const right = people.get(userId);
        return right === undefined ? null : { right, asked, late: false };
      };
    },
  };
}

/** Pupils against the homework and live rounds between two days, oldest first. A pupil gets only their own row. */
export async function termOf(
  { db, sql, calendar }: Platform,
  groupId: string,
  userId: string,
  { from, to }: { from?: string; to?: string },
): Promise<Term> {
  const only = (await requireRole(db, groupId, userId)) === "member" ? userId : null;
  const within = { gte: from && calendar.bounds(from).start, lt: to && calendar.bounds(to).end };
  const take = classLimits.term + 1;
  const assignments = await db.assignment.findMany({ where: { groupId, due: within }, orderBy: { due: "desc" }, take });
  const rounds = await db.classRound.findMany({
    where: { groupId, endedAt: within },
    orderBy: { endedAt: "desc" },
    take,
  });
  const all = [
    ...assignments.map((each) => ofAssignment(sql, each, only)),
    ...rounds.map((each) => ofRound(sql, each)),
  ];
  const columns = all.toSorted((one, other) => one.head.at - other.head.at).slice(-classLimits.term);

  const readers: MarkOf[] = [];
  for (const { read } of columns) readers.push(await inTurn(read));
  const classmates = (await classmatesIn(sql, groupId)).filter(({ id }) => !only || id === only);
  return {
    columns: columns.map(({ head }) => head),
    more: all.length > columns.length,
    rows: classmates.map((classmate) => ({ ...classmate, marks: readers.map((markOf) => markOf(classmate.id)) })),
  };
}
