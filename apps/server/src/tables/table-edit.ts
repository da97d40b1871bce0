import { Refusal } from "@taoyuan/protocol";
import type { FindGame } from "../matches/hosted-game.ts";
import type { Sql } from "../platform/database/sql.ts";
import { lockUsers } from "../platform/statements.ts";
import { settle } from "./settle.ts";
import { lockTables, readEdited } from "./statements.ts";
import { peopleAt, readTable, type StoredTable, termsOf } from "./stored-table.ts";
import { leaveQueue, unseat } from "./writes/statements.ts";

/** A table before and after a change. It is null before it opens, and once it has closed. */
export interface TableNews {
  id: string;
  before: StoredTable | null;
  table: StoredTable | null;
}

/** One transaction's changes to tables. It locks people before tables, each in order, so edits can't deadlock. */
export class TableEdit {
  readonly tx: Sql;
  /** Those who lost their place in the queue by taking a seat. */
  readonly unqueued: string[] = [];
  readonly #before: StoredTable[];
  readonly #touched = new Set<string>();

  private constructor(tx: Sql, before: StoredTable[]) {
    this.tx = tx;
    this.#before = before;
  }

  /** Locks the table, the `movers` who may change tables, and the tables where they now sit. */
  static async begin(tx: Sql, tableId: string | null, movers: string[]): Promise<TableEdit> {
    const [, locked, found] = await Promise.all([
      movers.length && lockUsers(tx, { ids: movers }),
      lockTables(tx, { tableId, movers }),
      readEdited(tx, { tableId, movers }),
    ]);
    const before = found.filter((table) => locked.some(({ id }) => id === table.id));
    return new TableEdit(tx, before);
  }

  /** The table as it was when locked, if it exists. It will get a new version, and be announced. */
  find(id: string): StoredTable | undefined {
    this.#touched.add(id);
    return this.#before.find((table) => table.id === id);
  }

  get(id: string): StoredTable {
    const table = this.find(id);
    if (!table) throw new Refusal("not_found");
    return table;
  }

  /** Frees movers for new seats. Walking away from a running match takes an explicit leave. */
  async release(userIds: string[]): Promise<void> {
    await this.unqueue(userIds);
    for (const table of this.#before) {
      if (!peopleAt(table).some((userId) => userIds.includes(userId))) continue;
      if (table.matchId) throw new Refusal("in_match");
      this.#touched.add(table.id);
      await unseat(this.tx, { id: table.id, userIds });
    }
  }

  async unqueue(userIds: string[]): Promise<void> {
    for (const { userId } of await leaveQueue(this.tx, { userIds })) this.unqueued.push(userId);
  }

  async finish(findGame: FindGame): Promise<TableNews[]> {
    const news: TableNews[] = [];
    for (const id of this.#touched) {
      const before = this.#before.find((table) => table.id === id) ?? null;
      const edited = await readTable(this.tx, id);
      if (!edited) continue;
      const table = await settle(this.tx, edited, termsOf(edited, findGame), before ? peopleAt(before) : []);
      news.push({ id, before, table });
    }
    return news;
  }
}
