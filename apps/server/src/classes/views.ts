import type { Assignment, AssignmentResults, Progress, RouteReply, Text } from "@taoyuan/protocol";
import { RULES, type RunOptions } from "@taoyuan/protocol/quiz";
import type { Prisma, Assignment as Stored } from "../generated/client.ts";
import { requireRole } from "../groups/membership.ts";
import { inTurn } from "../platform/batches.ts";
import { DAY } from "../platform/calendar.ts";
import type { Sql } from "../platform/database/sql.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import type { Platform } from "../platform/platform.ts";
import { findAssignment } from "./assignments.ts";
import { classmatesIn } from "./classmates.ts";
import { countDone, readMostMissed, readProgress } from "./statements.ts";

const PAGE = 20;
/** Undone work leaves a pupil's first page so long after it was due. */
const OVERDUE_SHOWN_MS = 14 * DAY;
const OVERDUE_SHOWN = 5;

type Named = Stored & Pick<Assignment, "group">;

const NOT_BEGUN = { tries: 0, best: null, doneAt: null, halfway: false };
const withGroup = { group: { select: { id: true, name: true } } } as const;

/** Each person's, or only that of the one who is named. */
export async function progressAt(
  sql: Sql,
  { id, due }: Stored,
  only: string | null,
): Promise<(userId: string) => Progress> {
  const [found] = await readProgress(sql, { assignmentId: id, userId: only });
  const people = new Map(Object.entries(found?.people ?? {}));
  return (userId) => {
    const progress = people.get(userId) ?? NOT_BEGUN;
    return { ...progress, late: (progress.doneAt ?? 0) > due.getTime() };
  };
}

/** Homework as each may see it: a pupil their own progress, and a leader the class's. */
export class Views {
  readonly #platform: Platform;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  async one(id: string, userId: string): Promise<Assignment> {
    const { db } = this.#platform;
    const { role, ...stored } = await findAssignment(db, id, userId);
    const group = await db.group.findUniqueOrThrow({ where: { id: stored.groupId }, ...withGroup.group });
    return this.#show({ ...stored, group }, userId, role !== "member");
  }

  async page(groupId: string, userId: string, page: number): Promise<RouteReply<"GET /groups/:id/assignments">> {
    const { db } = this.#platform;
    const role = await requireRole(db, groupId, userId);
    const found = await db.assignment.findMany({
      where: { groupId },
      include: withGroup,
      orderBy: [{ due: "desc" }, { createdAt: "desc" }],
      ...pageWindow(page, PAGE),
    });
    const { rows, more } = pageOf(found, PAGE);
    return { assignments: await this.#showAll(rows, userId, role !== "member"), more };
  }

  /** What can still be in time comes first, so that old work never hides it. */
  async toDo(userId: string): Promise<Assignment[]> {
    const now = new Date();
    const undone = (due: Prisma.DateTimeFilter, order: Prisma.SortOrder, take: number): Promise<Named[]> =>
      this.#platform.db.assignment.findMany({
        where: {
          due,
          group: { members: { some: { userId, role: "member" } } },
          tries: { none: { userId, state: "done" } },
        },
        include: withGroup,
        orderBy: [{ due: order }, { createdAt: "asc" }],
        take,
      });
    const current = await undone({ gt: now }, "asc", PAGE);
    const overdue = await undone({ lte: now, gt: new Date(now.getTime() - OVERDUE_SHOWN_MS) }, "desc", OVERDUE_SHOWN);
    return this.#showAll([...current, ...overdue], userId, false);
  }

  async results(assignment: Stored, mayUseBank: boolean): Promise<AssignmentResults> {
    const { sql } = this.#platform;
    const { id: assignmentId, groupId, options } = assignment;
    const classmates = await classmatesIn(sql, groupId);
    const progressOf = await inTurn(() => progressAt(sql, assignment, null));
    const missed = await inTurn(() => readMostMissed(sql, { assignmentId, groupId, limit: RULES.keys.count }));
    const { bank, form, unit } = options as RunOptions;
    const keys = missed.map(({ key }) => key).filter(({ length }) => length <= RULES.keys.length);
    return {
      rows: classmates.map((classmate) => ({ ...classmate, ...progressOf(classmate.id) })),
      missed,
      again: mayUseBank && keys.length ? { challenge: "practice", bank, form, unit, keys } : null,
    };
  }

  async #showAll(rows: Named[], userId: string, leads: boolean): Promise<Assignment[]> {
    const shown = [];
    for (const row of rows) shown.push(await this.#show(row, userId, leads));
    return shown;
  }

  async #show(stored: Named, userId: string, leads: boolean): Promise<Assignment> {
    const { sql } = this.#platform;
    const { id, group, title, questions } = stored;
    const { form, challenge } = stored.options as RunOptions;
    const [count = null] = leads ? await inTurn(() => countDone(sql, { assignmentId: id, groupId: group.id })) : [];
    return {
      ...{ id, group, title, form, challenge, questions },
      bankName: stored.bankName as Text,
      due: stored.due.getTime(),
      own: (await progressAt(sql, stored, userId))(userId),
      class: count,
    };
  }
}
