import { classLimits, type GroupRole, Refusal } from "@taoyuan/protocol";
import type { RunOptions } from "@taoyuan/protocol/quiz";
import type { SetQuiz } from "../games/quiz/feature.ts";
import type { Assignment } from "../generated/client.ts";
import type { GroupEdit, GroupStore } from "../groups/group-store.ts";
import { memberIdsOf, requireRole } from "../groups/membership.ts";
import { DAY } from "../platform/calendar.ts";
import type { Tx } from "../platform/database/database.ts";
import { clearReferences } from "../platform/database/references.ts";
import { newId } from "../platform/ids.ts";
import type { Platform } from "../platform/platform.ts";
import { nameOf } from "./material-name.ts";

type Setting = { title: string; due: number };

const reasons = {
  due: { zh: "截止时间要在现在之后、两年之内", en: "The due time must be in the future, and within two years" },
  tooMany: {
    zh: `一个群组最多保留 ${classLimits.assignments} 份作业，请先删除旧的`,
    en: `A group keeps ${classLimits.assignments} assignments at most; delete an old one first`,
  },
};

function dueAt(time: number): Date {
  const now = Date.now();
  if (time <= now || time > now + classLimits.daysAhead * DAY) throw new Refusal("invalid_request", reasons.due);
  return new Date(time);
}

/** To someone outside its group, it doesn't exist. */
export async function findAssignment(
  db: Tx,
  id: string,
  userId: string,
  least?: GroupRole,
): Promise<Assignment & { role: GroupRole }> {
  const assignment = await db.assignment.findUniqueOrThrow({ where: { id } });
  return { ...assignment, role: await requireRole(db, assignment.groupId, userId, least) };
}

/** Setting homework, changing it and deleting it. */
export class Assignments {
  readonly #platform: Platform;
  readonly #groups: GroupStore;
  readonly #setQuiz: SetQuiz;

  constructor(platform: Platform, { groups, setQuiz }: { groups: GroupStore; setQuiz: SetQuiz }) {
    this.#platform = platform;
    this.#groups = groups;
    this.#setQuiz = setQuiz;
  }

  async set(
    setterId: string,
    groupId: string,
    { title, due, options }: Setting & { options: RunOptions },
  ): Promise<string> {
    await requireRole(this.#platform.db, groupId, setterId, "leader");
    const common = { id: newId(), groupId, setterId, title, due: dueAt(due), options };
    // A paper is written once now, so that the teacher hears of a fault, and not the class.
    const { material, paper } = await this.#setQuiz(options, setterId);
    const data = { ...common, bankName: nameOf(material), questions: paper.reserve ? null : paper.items.length };
    await this.#edit(setterId, groupId, async ({ tx }) => {
      if ((await tx.assignment.count({ where: { groupId } })) >= classLimits.assignments)
        throw new Refusal("limit_reached", reasons.tooMany);
      await tx.assignment.createMany({ data });
    });
    return data.id;
  }

  /** Lateness goes by the due time as it now is, so a later one forgives. */
  async change(userId: string, id: string, { title, due }: Partial<Setting>): Promise<void> {
    const old = await findAssignment(this.#platform.db, id, userId, "leader");
    const data = { title, due: due === undefined || due === old.due.getTime() ? undefined : dueAt(due) };
    await this.#edit(userId, old.groupId, ({ tx }) => tx.assignment.update({ where: { id }, data }));
  }

  async remove(userId: string, id: string): Promise<void> {
    const { db, sql } = this.#platform;
    const { groupId } = await findAssignment(db, id, userId, "leader");
    await clearReferences(sql, "Assignment", id);
    await this.#edit(userId, groupId, ({ tx }) => tx.assignment.deleteMany({ where: { id } }));
  }

  async #edit(userId: string, group: string, work: (edit: GroupEdit) => Promise<unknown>): Promise<void> {
    const { db, hub } = this.#platform;
    await this.#groups.edit(group, [], async (edit) => {
      edit.audience = "nobody";
      await requireRole(edit.tx, group, userId, "leader");
      await work(edit);
    });
    for (const member of await memberIdsOf(db, group)) hub.toUser(member, { type: "assignment.changed", group });
  }
}
