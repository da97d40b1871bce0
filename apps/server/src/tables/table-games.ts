import { Refusal } from "@taoyuan/protocol";
import type { Launcher } from "../launch/launcher.ts";
import type { Entrant, ResultListener } from "../matches/hosted-game.ts";
import { prepared, type Sql } from "../platform/database/sql.ts";
import { peopleAt, readTable, type StoredTable } from "./stored-table.ts";
import type { TableStore } from "./table-store.ts";
import { requireIdleHost } from "./tables.ts";

const START_TRIES = 4;

// The seats wait for the table's lock, as in every edit.
const CLAIM = prepared(
  "claim table",
  `WITH claimed AS (
     UPDATE "Table" SET "matchId" = $3, version = version + 1 WHERE id = $1 AND version = $2 RETURNING id
   ), unready AS (
     UPDATE "TableSeat" SET ready = false WHERE "tableId" = (SELECT id FROM claimed) AND ready
   )
   SELECT id FROM claimed`,
);

const RELEASE = prepared(
  "release table",
  `UPDATE "Table" SET "matchId" = NULL, "lastMatchId" = $2, version = version + 1 WHERE id = $1`,
);

/** The table changed between being read and being locked. */
const overtaken = new Refusal("unavailable", "the table keeps changing; try again");

/** Starts a table's matches, and takes the table back when they end. */
export class TableGames {
  readonly #store: TableStore;
  readonly #launcher: Launcher;

  constructor(store: TableStore, launcher: Launcher) {
    this.#store = store;
    this.#launcher = launcher;
  }

  start(userId: string, id: string): Promise<string> {
    return this.#start(id, (table) => requireIdleHost(table, userId));
  }

  /** Returns the new match if the user was the last to ask for it. */
  async askRematch(userId: string, id: string): Promise<string | null> {
    const table = await this.#store.edit(id, [], (edit) => {
      const table = edit.get(id);
      if (!peopleAt(table).includes(userId)) throw new Refusal("forbidden", "you don't sit at this table");
      if (table.matchId) throw new Refusal("in_match");
      return edit.tx.tableSeat.update({ where: { userId }, data: { ready: true } });
    });
    if (!table || table.seats.some((sitter) => sitter?.user && !sitter.ready)) return null;
    return this.#start(id, ({ matchId, seats }) => {
      if (matchId) throw new Refusal("in_match");
      if (seats.some(({ bot, ready }) => !bot && !ready)) throw new Refusal("not_ready");
    });
  }

  readonly onResult: ResultListener = async (tx, { id: lastMatchId, tableId }) => {
    if (!tableId) return undefined;
    await tx.query(RELEASE, [tableId, lastMatchId]);
    // Read apart, so that it sees the edits for whose lock the release waited.
    const table = await readTable(tx, tableId);
    if (!table) return undefined;
    const concerned = peopleAt(table);
    if (!concerned.length) await tx.query(`DELETE FROM "Table" WHERE id = $1`, [tableId]);
    return () => this.#store.announce([{ id: tableId, table: concerned.length ? table : null, concerned }]);
  };

  async #start(id: string, check: (table: StoredTable) => void): Promise<string> {
    for (let tries = 1; ; tries++) {
      const table = await this.#store.load(id);
      check(table);
      try {
        return await this.#launch(table);
      } catch (error) {
        if (error !== overtaken || tries === START_TRIES) throw error;
      }
    }
  }

  async #launch(table: StoredTable): Promise<string> {
    const { id, game, options, seats, hostId, version } = table;
    const entrants = seats.flatMap(({ userId, bot }): Entrant[] => (bot ? [{ bot }] : userId ? [{ userId }] : []));
    const host = entrants.findIndex(({ userId }) => userId === hostId);

    async function claim(tx: Sql, matchId: string): Promise<void> {
      if (!(await tx.query(CLAIM, [id, version, matchId])).length) throw overtaken;
    }

    const match = await this.#launcher.launch({ game, options, entrants, host, table, claim });
    const claimed = { matchId: match, version: version + 1, seats: seats.map((seat) => ({ ...seat, ready: false })) };
    this.#store.announce([{ id, table: { ...table, ...claimed }, concerned: peopleAt(table) }]);
    return match;
  }
}
