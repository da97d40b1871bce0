import { Refusal, type Table } from "@taoyuan/protocol";
import type { FindGame } from "../matches/hosted-game.ts";
import type { Platform } from "../platform/platform.ts";
import { tableTopic } from "../platform/socket/hub.ts";
import { presentTable, readTable, type StoredTable, TABLE_WITH_SEATS } from "./stored-table.ts";
import { TableEdit, type TableNews } from "./table-edit.ts";

/** On the bus: the ids of tables that changed. */
export const TABLES_CHANGED = "tables";

const WHICH = { public: "NOT private", occupied: "spare IS NULL" };
const IN_ORDER = `ORDER BY spare DESC NULLS LAST, "matchId" IS NOT NULL, number DESC`;

/** Reads and edits tables, and tells those concerned of each change. */
export class TableStore {
  readonly #platform: Platform;
  readonly #findGame: FindGame;

  constructor(platform: Platform, findGame: FindGame) {
    this.#platform = platform;
    this.#findGame = findGame;
  }

  async load(id: string): Promise<StoredTable> {
    const table = await readTable(this.#platform.sql, id);
    if (!table) throw new Refusal("not_found");
    return table;
  }

  async show(id: string): Promise<Table> {
    return presentTable(await this.load(id), this.#findGame);
  }

  /** The empty table first, then those that wait for players, then the newest. */
  async list(which: keyof typeof WHICH, size: number): Promise<{ list: Table[]; total: number }> {
    const found = await this.#platform.sql.query<StoredTable & { total: number }>(
      `SELECT ${TABLE_WITH_SEATS}, (SELECT count(*)::int FROM "Table" WHERE ${WHICH[which]}) AS total
       FROM (SELECT * FROM "Table" WHERE ${WHICH[which]} ${IN_ORDER} LIMIT $1) t ${IN_ORDER}`,
      [size],
    );
    return { list: found.map((table) => presentTable(table, this.#findGame)), total: found[0]?.total ?? 0 };
  }

  async idOfSeat(userId: string): Promise<string | null> {
    return (await this.#platform.db.tableSeat.findUnique({ where: { userId } }))?.tableId ?? null;
  }

  /** Returns the table as the work left it, or null if it is closed. */
  async edit(id: string, movers: string[], work: (edit: TableEdit) => Promise<unknown>): Promise<Table | null> {
    const news = await this.#platform.db.$transaction(async (tx) => {
      const edit = await TableEdit.begin(tx, id, movers);
      await work(edit);
      return edit.finish();
    });
    this.announce(news);
    const table = news.find((each) => each.id === id)?.table;
    return table ? presentTable(table, this.#findGame) : null;
  }

  /** Shows the user's table anew, as after a change of name. */
  async refreshSeatOf(userId: string): Promise<void> {
    const id = await this.idOfSeat(userId);
    if (id) await this.edit(id, [], async (edit) => edit.find(id));
  }

  announce(news: TableNews[]): void {
    const { hub, bus } = this.#platform;
    for (const { id, table, concerned } of news) {
      const push = table
        ? ({ type: "table.update", table: presentTable(table, this.#findGame) } as const)
        : ({ type: "table.closed", table: id } as const);
      for (const userId of concerned) hub.toUser(userId, push);
      hub.push(tableTopic(id), push, concerned);
    }
    if (news.length)
      bus.publish(
        TABLES_CHANGED,
        news.map(({ id }) => id),
      );
  }
}
