import { Refusal, type RouteReply } from "@taoyuan/protocol";
import { type Entry, type ListSummary, listLimits } from "@taoyuan/protocol/wordlists";
import type { Db } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import type { Switches } from "../switches/switches.ts";
import { screenList } from "./screening.ts";

const { listsPerAccount, entriesPerAccount } = listLimits;
const NO_LIST = { zh: "找不到这份词表：它可能已被删除，或没有分享", en: "That list is gone, or is not shared" };
const NO_ROOM = {
  zh: `每个账号最多保存 ${listsPerAccount} 份词表、共 ${entriesPerAccount} 条，请先删除一些`,
  en: `An account keeps up to ${listsPerAccount} lists and ${entriesPerAccount} entries in all; delete some first`,
};

const SUMMARY = { id: true, name: true, size: true, shared: true, createdAt: true } as const;

function summary({ createdAt, ...rest }: Omit<ListSummary, "createdAt"> & { createdAt: Date }): ListSummary {
  return { ...rest, createdAt: createdAt.getTime() };
}

/** Stored word lists. Entries pass Prisma as JSON text: it would take long to walk 50,000 objects. */
export class WordLists {
  readonly #db: Db;
  readonly #switches: Switches;

  constructor(db: Db, switches: Switches) {
    this.#db = db;
    this.#switches = switches;
  }

  async save(ownerId: string, name: string, { size, json }: { size: number; json: string }): Promise<string> {
    this.#switches.requireDecent(name);
    const id = newId();
    await this.#db.$transaction(async (tx) => {
      // Two imports at once must not both take the last room.
      await tx.$queryRaw`SELECT id FROM "User" WHERE id = ${ownerId} FOR NO KEY UPDATE`;
      const held = await tx.wordList.aggregate({ where: { ownerId }, _count: true, _sum: { size: true } });
      if (held._count >= listsPerAccount || (held._sum.size ?? 0) + size > entriesPerAccount) {
        throw new Refusal("limit_reached", NO_ROOM);
      }
      await tx.$executeRaw`
        INSERT INTO "WordList" (id, "ownerId", name, size, entries, "createdAt")
        VALUES (${id}, ${ownerId}, ${name}, ${size}, ${json}::text::json, ${new Date()})`;
    });
    return id;
  }

  async ownedBy(ownerId: string): Promise<ListSummary[]> {
    const orderBy = { createdAt: "desc" } as const;
    return (await this.#db.wordList.findMany({ where: { ownerId }, select: SUMMARY, orderBy })).map(summary);
  }

  async open(id: string, readerId: string | null): Promise<RouteReply<"GET /wordlists/:id">> {
    const found = await this.#db.wordList.findUnique({ where: { id }, select: { ...SUMMARY, ownerId: true } });
    if (!found || !(found.shared || found.ownerId === readerId)) throw new Refusal("not_found", NO_LIST);
    const { ownerId, ...list } = found;
    return { ...summary(list), mine: ownerId === readerId, entries: await this.#entries(id) };
  }

  async change(id: string, ownerId: string, data: { name?: string; shared?: boolean }): Promise<ListSummary> {
    const list = await this.#owned(id, ownerId);
    if (data.name) this.#switches.requireDecent(data.name);
    if (data.shared) await screenList(this.#switches, data.name ?? list.name, await this.#json(id));
    await this.#db.wordList.updateMany({ where: { id, ownerId }, data });
    return this.#owned(id, ownerId);
  }

  async remove(id: string, ownerId: string): Promise<void> {
    const { count } = await this.#db.wordList.deleteMany({ where: { id, ownerId } });
    if (!count) throw new Refusal("not_found", NO_LIST);
  }

  async exportAll(ownerId: string): Promise<(ListSummary & { entries: Entry[] })[]> {
    const lists = [];
    for (const list of await this.ownedBy(ownerId)) lists.push({ ...list, entries: await this.#entries(list.id) });
    return lists;
  }

  async #owned(id: string, ownerId: string): Promise<ListSummary> {
    const list = await this.#db.wordList.findFirst({ where: { id, ownerId }, select: SUMMARY });
    if (!list) throw new Refusal("not_found", NO_LIST);
    return summary(list);
  }

  async #entries(id: string): Promise<Entry[]> {
    return JSON.parse(await this.#json(id));
  }

  async #json(id: string): Promise<string> {
    const [row] = await this.#db.$queryRaw<{ json: string }[]>`
      SELECT entries::text AS json FROM "WordList" WHERE id = ${id}`;
    if (!row) throw new Refusal("not_found", NO_LIST);
    return row.json;
  }
}
