import { Refusal } from "@taoyuan/protocol";
import { type ListSummary, listLimits } from "@taoyuan/protocol/wordlists";
import { inBatches, inTurn } from "../platform/batches.ts";
import { HOUR } from "../platform/calendar.ts";
import type { Db } from "../platform/database/database.ts";
import type { Sql } from "../platform/database/sql.ts";
import { JsonStream } from "../platform/http/json-stream.ts";
import { newId } from "../platform/ids.ts";
import type { Platform } from "../platform/platform.ts";
import { lockUsers } from "../platform/statements.ts";
import type { Switches } from "../switches/switches.ts";
import { NO_LIST, PARTS_AT_ONCE, readParts } from "./parts.ts";
import { screenList } from "./screening.ts";
import { insertParts } from "./statements.ts";

const { listsPerAccount, entriesPerAccount } = listLimits;
const NO_ROOM = {
  zh: `每个账号最多保存 ${listsPerAccount} 份词表、共 ${entriesPerAccount} 条，请先删除一些`,
  en: `An account keeps up to ${listsPerAccount} lists and ${entriesPerAccount} entries in all; delete some first`,
};

const SUMMARY = { id: true, name: true, size: true, shared: true, createdAt: true } as const;

function summary({ createdAt, ...rest }: Omit<ListSummary, "createdAt"> & { createdAt: Date }): ListSummary {
  return { ...rest, createdAt: createdAt.getTime() };
}

/** Stored word lists. */
export class WordLists {
  readonly #db: Db;
  readonly #sql: Sql;
  readonly #switches: Switches;

  constructor({ db, sql }: Platform, switches: Switches) {
    this.#db = db;
    this.#sql = sql;
    this.#switches = switches;
  }

  async save(ownerId: string, name: string, { size, parts }: { size: number; parts: string[] }): Promise<string> {
    this.#switches.requireDecent(name);
    const id = newId();
    await this.#db.$transaction(async (tx) => {
      // Two imports at once must not both take the last room.
      await lockUsers(tx, { ids: [ownerId] });
      const held = await tx.wordList.aggregate({ where: { ownerId }, _count: true, _sum: { size: true } });
      if (held._count >= listsPerAccount || (held._sum.size ?? 0) + size > entriesPerAccount) {
        throw new Refusal("limit_reached", NO_ROOM);
      }
      await tx.wordList.createMany({ data: { id, ownerId, name, size, ready: false } });
    });
    try {
      await this.#write(id, parts);
      await this.#db.wordList.update({ where: { id }, data: { ready: true } });
    } catch (error) {
      // Where this fails too, the sweep does it.
      await this.#db.wordList.deleteMany({ where: { id } }).catch(() => {});
      throw error;
    }
    return id;
  }

  async ownedBy(ownerId: string): Promise<ListSummary[]> {
    const [where, orderBy] = [{ ownerId, ready: true }, { createdAt: "desc" } as const];
    return (await this.#db.wordList.findMany({ where, select: SUMMARY, orderBy })).map(summary);
  }

  async open(id: string, readerId: string | null): Promise<JsonStream> {
    const select = { ...SUMMARY, ownerId: true };
    const found = await this.#db.wordList.findUnique({ where: { id, ready: true }, select });
    if (!found || !(found.shared || found.ownerId === readerId)) throw new Refusal("not_found", NO_LIST);
    const { ownerId, ...list } = found;
    return this.#withEntries({ ...summary(list), mine: ownerId === readerId });
  }

  async change(id: string, ownerId: string, data: { name?: string; shared?: boolean }): Promise<ListSummary> {
    const list = await this.#owned(id, ownerId);
    if (data.name) this.#switches.requireDecent(data.name);
    if (data.shared) await screenList(this.#switches, data.name ?? list.name, readParts(this.#sql, list));
    await this.#db.wordList.updateMany({ where: { id, ownerId }, data });
    return this.#owned(id, ownerId);
  }

  async remove(id: string, ownerId: string): Promise<void> {
    const { count } = await inTurn(() => this.#db.wordList.deleteMany({ where: { id, ownerId, ready: true } }));
    if (!count) throw new Refusal("not_found", NO_LIST);
  }

  /** Clears away what a crash left half written. */
  async sweep(): Promise<void> {
    await this.#db.wordList.deleteMany({ where: { ready: false, createdAt: { lt: new Date(Date.now() - HOUR) } } });
  }

  async exportAll(ownerId: string): Promise<JsonStream> {
    return JsonStream.array((await this.ownedBy(ownerId)).map((list) => this.#withEntries(list)));
  }

  #withEntries(list: ListSummary & { mine?: boolean }): JsonStream {
    return JsonStream.object({ ...list, entries: JsonStream.array(readParts(this.#sql, list)) });
  }

  async #write(id: string, parts: string[]): Promise<void> {
    let written = 0;
    await inBatches(async (count) => {
      const next = parts.slice(written, written + count);
      if (next.length) await insertParts(this.#sql, { id, first: written, lines: next.join("\n") });
      written += next.length;
      return next.length;
    }, PARTS_AT_ONCE);
  }

  async #owned(id: string, ownerId: string): Promise<ListSummary> {
    const list = await this.#db.wordList.findFirst({ where: { id, ownerId, ready: true }, select: SUMMARY });
    if (!list) throw new Refusal("not_found", NO_LIST);
    return summary(list);
  }
}
