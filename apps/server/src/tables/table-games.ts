import { Refusal } from "@taoyuan/protocol";
import type { Launcher } from "../launch/launcher.ts";
import type { Entrant, ResultListener } from "../matches/hosted-game.ts";
import type { Tx } from "../platform/database/database.ts";
import { peopleAt, type StoredTable } from "./stored-table.ts";
import { TableEdit, type TableNews } from "./table-edit.ts";
import type { TableStore } from "./table-store.ts";
import { requireIdleHost } from "./tables.ts";

const START_TRIES = 4;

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
    const edit = await TableEdit.begin(tx, tableId, []);
    edit.find(tableId);
    await tx.table.updateMany({ where: { id: tableId }, data: { matchId: null, lastMatchId } });
    const news = await edit.finish();
    return () => this.#store.announce(news);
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
    let news: TableNews[] = [];

    async function claim(tx: Tx, matchId: string): Promise<void> {
      const edit = await TableEdit.begin(tx, id, []);
      if (edit.get(id).version !== version) throw overtaken;
      await tx.table.updateMany({ where: { id }, data: { matchId } });
      await tx.tableSeat.updateMany({ where: { tableId: id, ready: true }, data: { ready: false } });
      news = await edit.finish();
    }

    const match = await this.#launcher.launch({ game, options, entrants, host, table, claim });
    this.#store.announce(news);
    return match;
  }
}
