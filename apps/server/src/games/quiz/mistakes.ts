import type { ResultListener } from "../../matches/hosted-game.ts";
import { inTurn } from "../../platform/batches.ts";
import type { Sql } from "../../platform/database/sql.ts";
import type { Platform } from "../../platform/platform.ts";
import { lockUsers } from "../../platform/statements.ts";
import { makeRoom, writeCards } from "./cards.ts";
import { outcomesOf } from "./outcomes.ts";
import {
  lockBookmark,
  markEnding,
  markRunning,
  moveBookmark,
  quizzesBehind,
  readPeople,
  readQuestions,
  removeBookmark,
} from "./statements.ts";

/** Of all seats together. A class's round brings thousands. */
const ANSWERS_A_TURN = 120;

/**
 * Copies answers from the quizzes' journals into the books, in short turns: when a quiz ends, and before a book is read.
 * A bookmark moves in the transaction that writes the cards, so no answer is lost or entered twice.
 */
export class Mistakes {
  readonly #platform: Platform;
  /** By match, so that a class's readers wait for one copying. */
  readonly #underWay = new Map<string, Promise<void>>();

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  readonly onResult: ResultListener = async (tx, { id, game }) => {
    if (game !== "quiz") return undefined;
    await markEnding(tx, { matchId: id });
    return () => this.#enter(id);
  };

  /** Resolves once all that the user has answered so far is in their book. */
  async catchUp(userId: string): Promise<void> {
    const behind = await inTurn(() => quizzesBehind(this.#platform.sql, { userId }));
    for (const { id } of behind) await this.#enter(id);
  }

  #enter(matchId: string): Promise<void> {
    const copy = (): Promise<void> => this.#copy(matchId);
    const entered = (this.#underWay.get(matchId)?.then(copy, copy) ?? copy()).finally(() => {
      if (this.#underWay.get(matchId) === entered) this.#underWay.delete(matchId);
    });
    this.#underWay.set(matchId, entered);
    return entered;
  }

  async #copy(matchId: string): Promise<void> {
    const { sql } = this.#platform;
    const grown = new Set<string>();
    await inTurn(() => markRunning(sql, { matchId }));
    for (let more = true; more; )
      more = await inTurn(() => sql.transaction((tx) => this.#copyNext(tx, matchId, grown)));
    for (const userId of grown) await inTurn(() => makeRoom(sql, userId, matchId));
  }

  /** Returns whether there may be more. */
  async #copyNext(tx: Sql, matchId: string, grown: Set<string>): Promise<boolean> {
    const seats = async (): Promise<(string | null)[]> =>
      (await readPeople(tx, { matchId })).map(({ userId }) => userId);
    const people = await seats();
    await lockUsers(tx, { ids: people.flatMap((userId) => userId ?? []) });
    const [mark] = await lockBookmark(tx, { matchId });
    if (!mark) return false;

    // In a round, a question takes two rows.
    const limit = 1 + 2 * Math.ceil(ANSWERS_A_TURN / Math.max(2, people.length));
    const rows = await readQuestions(tx, { matchId, first: mark.seq, limit });
    const timeOf = (at: number): Date => new Date(Math.min(mark.startedAt.getTime() + at, Date.now()));
    const events = rows.flatMap((row) => row.told.map(({ event }) => ({ event, at: timeOf(row.at) })));
    // Read after the rows, so that it has every latecomer who is in them.
    const outcomes = outcomesOf(mark.setup, events, await seats());
    for (const userId of await writeCards(tx, this.#platform.calendar, matchId, outcomes)) grown.add(userId);

    const more = rows.length === limit;
    const seq = rows.findLast(({ told }) => told.some(({ event }) => event.type === "graded"))?.seq ?? mark.seq;
    if (mark.endedAt && !more) await removeBookmark(tx, { matchId });
    else if (seq > mark.seq) await moveBookmark(tx, { matchId, seq });
    return more;
  }
}
