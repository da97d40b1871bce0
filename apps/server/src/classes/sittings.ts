import { ASSIGNMENT_ORIGIN, classLimits, Refusal } from "@taoyuan/protocol";
import type { RunOptions } from "@taoyuan/protocol/quiz";
import type { SetQuiz } from "../games/quiz/feature.ts";
import type { Assignment, AssignmentTry } from "../generated/client.ts";
import { roleIn } from "../groups/membership.ts";
import type { Alone } from "../launch/alone.ts";
import type { Db } from "../platform/database/database.ts";
import type { Sql } from "../platform/database/sql.ts";
import { findAssignment } from "./assignments.ts";
import { beginTry, resumeTry } from "./statements.ts";

const reasons = {
  bankGone: {
    zh: "这份作业用的词表已被删除或改动，请告诉老师",
    en: "The list that this homework asks about has gone or changed. Tell your teacher",
  },
  tooMany: {
    zh: `每份作业最多做 ${classLimits.tries} 次`,
    en: `An assignment can be tried ${classLimits.tries} times at most`,
  },
};

/** Starts the matches in which homework is done. A person has one unfinished try at an assignment, at most. */
export class Sittings {
  readonly #db: Db;
  readonly #alone: Alone;
  readonly #setQuiz: SetQuiz;

  constructor(db: Db, { alone, setQuiz }: { alone: Alone; setQuiz: SetQuiz }) {
    this.#db = db;
    this.#alone = alone;
    this.#setQuiz = setQuiz;
  }

  async start(userId: string, assignmentId: string): Promise<string> {
    const assignment = await findAssignment(this.#db, assignmentId, userId);
    const unfinished = (): Promise<AssignmentTry | null> =>
      this.#db.assignmentTry.findFirst({ where: { assignmentId, userId, state: { in: ["running", "paused"] } } });
    const left = await unfinished();
    if (left?.state === "running") return left.matchId;

    async function claim(tx: Sql, matchId: string): Promise<void> {
      const [claimed] = await (left
        ? resumeTry(tx, { pausedIn: left.matchId, matchId })
        : beginTry(tx, { matchId, assignmentId, userId, now: new Date() }));
      if (!claimed) throw new Refusal("not_found");
    }
    const config = left ? (left.rest as object) : await this.#freshPaper(assignment, userId);
    const more = { origin: { kind: ASSIGNMENT_ORIGIN, id: assignmentId }, prepared: { config, private: true }, claim };
    return this.#alone.launch(userId, "quiz", assignment.options, undefined, more).catch(async (error) => {
      // A second tap, or another device, was quicker.
      const other = await unfinished();
      return other?.state === "running" ? other.matchId : Promise.reject(error);
    });
  }

  async #freshPaper({ id: assignmentId, groupId, options, setterId }: Assignment, userId: string): Promise<object> {
    if ((await this.#db.assignmentTry.count({ where: { assignmentId, userId } })) >= classLimits.tries)
      throw new Refusal("limit_reached", reasons.tooMany);
    // Whoever no longer teaches the class lends it nothing.
    const isTeacher = ((await roleIn(this.#db, groupId, setterId)) ?? "member") !== "member";
    return this.#setQuiz(options as RunOptions, isTeacher ? setterId : null).catch((error) => {
      // The cause may quote a private list.
      const isGone = error instanceof Refusal && ["not_found", "invalid_request", "blocked_word"].includes(error.code);
      throw isGone ? new Refusal("not_ready", reasons.bankGone) : error;
    });
  }
}
