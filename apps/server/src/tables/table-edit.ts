import { Refusal } from "@taoyuan/protocol";
import type { Prisma } from "../generated/client.ts";
import { lockUsers, type Tx } from "../platform/database/database.ts";
import { peopleAt, type StoredTable } from "./stored-table.ts";

const withSeats = {
  seats: {
    orderBy: { seat: "asc" },
    include: { user: { select: { id: true, name: true, rating: { select: { rating: true } } } } },
  },
} satisfies Prisma.TableInclude;

export type LockedTable = Prisma.TableGetPayload<{ include: typeof withSeats }>;

/** A table after an edit, or null if it closed, and everyone who sat there before or sits there now. */
export interface TableNews {
  id: string;
  table: StoredTable | null;
  concerned: string[];
}

/** One transaction's changes to tables. It locks people before tables, each in order, so edits can't deadlock. */
export class TableEdit {
  readonly tx: Tx;
  readonly #before: LockedTable[];
  readonly #touched = new Set<string>();

  private constructor(tx: Tx, before: LockedTable[]) {
    this.tx = tx;
    this.#before = before;
  }

  /** Locks the table, the `movers` who may change tables, and the tables where they now sit. */
  static async begin(tx: Tx, tableId: string | null, movers: string[]): Promise<TableEdit> {
    if (movers.length) await lockUsers(tx, movers);
    const locked = await tx.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Table"
      WHERE id = ANY(ARRAY(SELECT "tableId" FROM "TableSeat" WHERE "userId" = ANY(${movers})) || ${tableId}::text)
      ORDER BY id FOR UPDATE`;
    const ids = locked.map(({ id }) => id);
    return new TableEdit(
      tx,
      ids.length ? await tx.table.findMany({ where: { id: { in: ids } }, include: withSeats }) : [],
    );
  }

  /** The table as it was when locked, if it exists. It will get a new version, and be announced. */
  find(id: string): LockedTable | undefined {
    this.#touched.add(id);
    return this.#before.find((table) => table.id === id);
  }

  get(id: string): LockedTable {
    const table = this.find(id);
    if (!table) throw new Refusal("not_found");
    return table;
  }

  /** Frees a mover's seat. Walking away from a running match takes an explicit leave. */
  async unseat(userId: string): Promise<void> {
    const table = this.#before.find((each) => peopleAt(each).includes(userId));
    if (!table) return;
    if (table.matchId) throw new Refusal("in_match");
    this.#touched.add(table.id);
    await this.tx.tableSeat.deleteMany({ where: { userId } });
  }

  /** Closes the tables that nobody is left at, and gives a host to those that need one. */
  async finish(): Promise<TableNews[]> {
    const news: TableNews[] = [];
    for (const id of this.#touched) {
      const before = this.#before.find((table) => table.id === id);
      const current = await this.tx.table.findUnique({ where: { id }, include: withSeats });
      if (!current) continue;
      const concerned = [...new Set([...(before ? peopleAt(before) : []), ...peopleAt(current)])];
      news.push({ id, table: await this.#settle(current), concerned });
    }
    return news;
  }

  async #settle(table: LockedTable): Promise<LockedTable | null> {
    const { id, spare, matchId } = table;
    const people = table.seats.filter(({ userId }) => userId).sort((a, b) => a.since.getTime() - b.since.getTime());
    if (!people.length && !spare && !matchId) {
      await this.tx.table.deleteMany({ where: { id } });
      return null;
    }
    const host = people.find(({ userId }) => userId === table.hostId) ?? people[0];
    const data = { hostId: host?.userId ?? null, spare: people.length ? null : spare, version: table.version + 1 };
    await this.tx.table.updateMany({ where: { id }, data });
    return { ...table, ...data };
  }
}
