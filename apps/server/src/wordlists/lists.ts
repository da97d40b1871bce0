import { Refusal } from "@taoyuan/protocol";
import type { ListSummary } from "@taoyuan/protocol/wordlists";
import { inTurn } from "../platform/batches.ts";
import { HOUR } from "../platform/calendar.ts";
import type { Db } from "../platform/database/database.ts";
import type { Sql } from "../platform/database/sql.ts";
import { JsonStream } from "../platform/http/json-stream.ts";
import { newId } from "../platform/ids.ts";
import type { Platform } from "../platform/platform.ts";
import type { Switches } from "../switches/switches.ts";
import { NO_LIST, readParts, writeParts } from "./parts.ts";
import { screenList } from "./screening.ts";
import { requireRoom, STALE, SUMMARY, summary } from "./stored.ts";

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
      await requireRoom(tx, ownerId, { id, size });
      await tx.wordList.createMany({ data: { id, ownerId, name, size, ready: false } });
    });
    try {
      await writeParts(this.#sql, { id, version: 1, size }, parts);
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
    // Only the entries that were screened may be shared.
    const where = { id, ownerId, version: data.shared ? list.version : undefined };
    await this.#db.wordList.updateMany({ where, data });
    const changed = await this.#owned(id, ownerId);
    if (data.shared && !changed.shared) throw new Refusal("stale_version", STALE);
    return changed;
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

  async #owned(id: string, ownerId: string): Promise<ListSummary> {
    const list = await this.#db.wordList.findFirst({ where: { id, ownerId, ready: true }, select: SUMMARY });
    if (!list) throw new Refusal("not_found", NO_LIST);
    return summary(list);
  }
}
