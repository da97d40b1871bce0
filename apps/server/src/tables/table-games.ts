import { type Origin, Refusal } from "@taoyuan/protocol";
import { blocksAmong } from "../friends/blocks.ts";
import { playedEnoughUntil } from "../launch/entrants.ts";
import type { Launch, Launcher } from "../launch/launcher.ts";
import type { Entrant, FindGame, ResultListener } from "../matches/hosted-game.ts";
import type { Db } from "../platform/database/database.ts";
import type { Sql } from "../platform/database/sql.ts";
import { newId } from "../platform/ids.ts";
import { lockUsers } from "../platform/statements.ts";
import type { Switches } from "../switches/switches.ts";
import { outsidersAt, partsBlocked } from "./settle.ts";
import { claimTable, releaseTable, restTable } from "./statements.ts";
import { peopleAt, readTable, type StoredTable, termsOf, whyUnrated } from "./stored-table.ts";
import type { TableStore } from "./table-store.ts";
import { hasSeenTerms, requireIdleHost } from "./tables.ts";
import { addSeats, changeSeat, closeTable, openTable } from "./writes/statements.ts";

const START_TRIES = 4;

/** The table changed between being read and being locked. */
const overtaken = new Refusal("unavailable", "the table keeps changing; try again");

interface Needs {
  db: Db;
  sql: Sql;
  store: TableStore;
  launcher: Launcher;
  switches: Switches;
  findGame: FindGame;
}

type Fixture = Omit<Launch, "table" | "host" | "origin" | "claim"> & {
  name: string;
  rated: boolean;
  origin: Origin;
  /** Runs in the transaction that makes the match and its table, and may refuse them. */
  claim(tx: Sql, made: { matchId: string; tableId: string }): Promise<void>;
};

/** Starts a table's matches once its people have agreed, and takes the table back when they end. */
export class TableGames {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  start(userId: string, id: string): Promise<string> {
    return this.#start(id, (table, isRated) => {
      requireIdleHost(table, userId);
      if (!isRated || table.seats.every((held) => held.agreed || held.userId === userId)) return;
      throw new Refusal("not_ready", {
        zh: "排位需要每个人同意，请等大家准备",
        en: "A rated game starts only once everyone is ready",
      });
    });
  }

  /** Returns the new match if the user was the last to ask for it. `seen` is the version that they answer. */
  async askRematch(userId: string, id: string, seen: number | undefined): Promise<string | null> {
    const table = await this.#needs.store.edit(id, [], (edit) => {
      const table = edit.get(id);
      if (!peopleAt(table).includes(userId)) throw new Refusal("forbidden", "you don't sit at this table");
      if (table.matchId) throw new Refusal("in_match");
      this.#needs.switches.requireNewGames(table.game);
      if (!hasSeenTerms(table, seen)) {
        throw new Refusal("not_ready", {
          zh: "桌主刚改了设置，请先看一下",
          en: "The host has just changed the options",
        });
      }
      return changeSeat(edit.tx, { id, userId, changes: { ready: true, agreed: true } });
    });
    if (!table || table.seats.some((sitter) => sitter?.user && !sitter.ready)) return null;
    try {
      return await this.#start(id, ({ matchId, seats }) => {
        if (matchId) throw new Refusal("in_match");
        if (seats.some(({ bot, ready }) => !bot && !ready)) throw new Refusal("not_ready");
      });
    } catch (error) {
      // With everyone ready and no game, nobody would have a way left to ask.
      await this.withdrawConsent(userId, id);
      throw error;
    }
  }

  /**
   * Starts a match that another feature has arranged, at a table that opens with it and closes at its end. So nobody can
   * change that table, and a block parts nobody from it. Its people give up any seat where no game runs.
   */
  async startFixture({ name, rated, claim, ...launch }: Fixture): Promise<string> {
    const { sql, launcher, store } = this.#needs;
    const { game, options, entrants, groupId } = launch;
    const [id, people] = [newId(), entrants.flatMap(({ userId }) => userId ?? [])];
    await store.edit(id, people, (edit) => edit.release(people));
    const matchId = await launcher.launch({
      ...launch,
      host: 0,
      table: { id, rated, private: false },
      async claim(tx, matchId) {
        await lockUsers(tx, { ids: people });
        const cover = { name, game, options, rated, private: false, groupId, hostId: people[0], matchId };
        await openTable(tx, { table: { id, ...cover } });
        await addSeats(tx, { id, now: new Date(), seats: entrants.map((entrant, seat) => ({ ...entrant, seat })) });
        await claim(tx, { matchId, tableId: id });
      },
    });
    const table = await readTable(sql, id);
    if (table) store.announce([{ id, before: null, table }]);
    return matchId;
  }

  /** At the given table, or wherever the user sits. */
  async withdrawConsent(userId: string, tableId?: string): Promise<void> {
    const where = { userId, tableId, OR: [{ ready: true }, { agreed: true }] };
    const seat = await this.#needs.db.tableSeat.findFirst({ where, select: { tableId: true } });
    if (!seat) return;
    await this.#needs.store.edit(seat.tableId, [], async (edit) => {
      edit.find(seat.tableId);
      await changeSeat(edit.tx, { id: seat.tableId, userId, changes: { ready: false, agreed: false } });
    });
  }

  readonly onResult: ResultListener = async (tx, { id: lastMatchId, tableId: id, origin, rewarded }) => {
    if (!id) return undefined;
    await releaseTable(tx, { id, lastMatchId });
    // Read apart, so that it sees the edits for whose lock the release waited.
    const before = await readTable(tx, id);
    if (!before) return undefined;
    if (origin) {
      await closeTable(tx, { id });
      return () => this.#needs.store.announce([{ id, before, table: null }]);
    }
    const people = peopleAt(before);
    if (!people.length) await closeTable(tx, { id });
    const until = rewarded && termsOf(before, this.#needs.findGame).ratable && (await playedEnoughUntil(tx, people));
    if (until) await restTable(tx, { id, until });
    const table = until ? { ...before, playedEnoughUntil: until } : before;
    return async () => {
      this.#needs.store.announce([{ id, before, table: people.length ? table : null }]);
      await this.#partCompany(table);
    };
  };

  /** For a block that was made during a game, or an exit from its group. Returns whether there was one. */
  async #partCompany(table: StoredTable): Promise<boolean> {
    const { sql, store, findGame } = this.#needs;
    const isBlocked = partsBlocked(table, termsOf(table, findGame)) && (await blocksAmong(sql, peopleAt(table))).length;
    if (!isBlocked && !(await outsidersAt(sql, table)).length) return false;
    await store.refresh(table.id);
    return true;
  }

  async #start(id: string, check: (table: StoredTable, isRated: boolean) => void): Promise<string> {
    const { store, findGame } = this.#needs;
    for (let tries = 1; ; tries++) {
      const table = await store.load(id);
      const rated = !whyUnrated(table, termsOf(table, findGame));
      check(table, rated);
      if (await this.#partCompany(table)) throw new Refusal("not_ready");
      try {
        return await this.#launch(table, rated);
      } catch (error) {
        if (error !== overtaken || tries === START_TRIES) throw error;
      }
    }
  }

  async #launch(before: StoredTable, rated: boolean): Promise<string> {
    const { launcher, store, findGame } = this.#needs;
    const { id, game, options, seats, hostId, groupId, version } = before;
    const { latecomers, filledTo } = termsOf(before, findGame);
    const places = filledTo
      ? Array.from({ length: filledTo }, (_, at) => seats.find(({ seat }) => seat === at))
      : seats;
    const entrants = places.map(
      (held): Entrant => (held?.userId ? { userId: held.userId } : { bot: held?.bot ?? "normal" }),
    );
    const host = entrants.findIndex(({ userId }) => userId === hostId);
    const challenged = latecomers ? before.challenged : null;
    const challengedId = challenged?.id ?? null;

    async function claim(tx: Sql, matchId: string): Promise<void> {
      if (!(await claimTable(tx, { id, version, matchId, challengedId })).length) throw overtaken;
    }

    const matchId = await launcher.launch({
      game,
      options,
      entrants,
      host,
      table: { ...before, rated },
      groupId,
      claim,
    });
    const spent = seats.map((seat) => ({ ...seat, ready: false, agreed: false }));
    const table = { ...before, matchId, challenged, challengedId, version: version + 1, seats: spent };
    store.announce([{ id, before, table }]);
    return matchId;
  }
}
