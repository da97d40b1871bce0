import { type Challenge, limits, type Push, Refusal, type Table } from "@taoyuan/protocol";
import { memberIdsOf, requireRole } from "../groups/membership.ts";
import type { FindGame } from "../matches/hosted-game.ts";
import type { Platform } from "../platform/platform.ts";
import { CROWD, gathering } from "../platform/socket/crowds.ts";
import { tableTopic } from "../platform/socket/hub.ts";
import { findChallenges, findHiddenTable, findSeat, listGroupTables, listTables } from "./statements.ts";
import { peopleAt, presentChallenge, presentTable, readTable, type StoredTable } from "./stored-table.ts";
import { TableEdit, type TableNews } from "./table-edit.ts";
import { changeTable } from "./writes/statements.ts";

/** On the bus: the ids of tables that changed. */
export const TABLES_CHANGED = "tables";

/** Reads and edits tables, and tells those concerned of each change. */
export class TableStore {
  readonly #platform: Platform;
  readonly #findGame: FindGame;
  readonly #showShortly: (id: string) => void;

  constructor(platform: Platform, findGame: FindGame) {
    this.#platform = platform;
    this.#findGame = findGame;
    this.#showShortly = gathering(platform.chores, async (id) => {
      const table = await readTable(platform.sql, id);
      if (table) this.#tellAll(id, this.#pushOf(id, table), peopleAt(table));
    });
  }

  async load(id: string): Promise<StoredTable> {
    const table = await readTable(this.#platform.sql, id);
    if (!table) throw new Refusal("not_found");
    return table;
  }

  /** To an outsider, a group's table doesn't exist. */
  async admit(id: string, userId: string | null): Promise<void> {
    if ((await findHiddenTable(this.#platform.sql, { id, userId })).length) throw new Refusal("not_found");
  }

  async show(id: string): Promise<Table> {
    return presentTable(await this.load(id), this.#findGame);
  }

  /** The empty table first, then those that wait for players, then the newest. */
  async list(which: "public" | "occupied", size: number): Promise<{ list: Table[]; total: number }> {
    const found = await listTables(this.#platform.sql, { forLobby: which === "public", size });
    return { list: found.map((table) => presentTable(table, this.#findGame)), total: found[0]?.total ?? 0 };
  }

  async listFor(userId: string, groupId: string): Promise<Table[]> {
    await requireRole(this.#platform.db, groupId, userId);
    const found = await listGroupTables(this.#platform.sql, { groupId, size: limits.group.tables });
    return found.map((table) => presentTable(table, this.#findGame));
  }

  /** Parts a group's tables from those who are no longer in it. A game that one of them plays goes on to its end. */
  async showOut(groupId: string, gone: string[]): Promise<void> {
    const { db, hub } = this.#platform;
    const tables = await db.table.findMany({ where: { groupId }, select: { id: true, seats: true } });
    const members = await memberIdsOf(db, groupId);
    for (const { id, seats } of tables)
      hub.dismissWatchers(id, [...members, ...seats.flatMap(({ userId }) => userId ?? [])]);
    for (const { id, seats } of tables)
      if (seats.some(({ userId }) => userId && gone.includes(userId))) await this.refresh(id);
  }

  async challengesTo(userId: string): Promise<Challenge[]> {
    const found = await findChallenges(this.#platform.sql, { userId });
    return found.flatMap((table) => presentChallenge(table, this.#findGame) ?? []);
  }

  async idOfSeat(userId: string): Promise<string | null> {
    return (await findSeat(this.#platform.sql, { userId }))[0]?.id ?? null;
  }

  /** Returns the table as the work left it, or null if it is closed. */
  async edit(id: string, movers: string[], work: (edit: TableEdit) => Promise<unknown>): Promise<Table | null> {
    const { news, unqueued } = await this.#platform.sql.transaction(async (tx) => {
      const edit = await TableEdit.begin(tx, id, movers);
      await work(edit);
      return { news: await edit.finish(this.#findGame), unqueued: edit.unqueued };
    });
    for (const userId of unqueued) this.#platform.hub.toUser(userId, { type: "queue.update", place: null });
    this.announce(news);
    for (const each of news) await this.#dismissOutsiders(each);
    const table = news.find((each) => each.id === id)?.table;
    return table ? presentTable(table, this.#findGame) : null;
  }

  /** Settles and shows the table anew, after a change to something that it depends on. */
  async refresh(id: string): Promise<void> {
    await this.edit(id, [], async (edit) => edit.find(id));
  }

  async refreshSeatOf(userId: string): Promise<void> {
    const id = await this.idOfSeat(userId);
    if (id) await this.refresh(id);
  }

  /** For a guest who has set a password: those who saw their table unrated have yet to agree to a rated game. */
  async renewTermsAtSeatOf(userId: string): Promise<void> {
    const id = await this.idOfSeat(userId);
    if (!id) return;
    await this.edit(id, [], async (edit) => {
      const table = edit.find(id);
      if (table) await changeTable(edit.tx, { id, changes: { termsVersion: table.version + 1 } });
    });
  }

  announce(news: TableNews[]): void {
    const { hub, bus } = this.#platform;
    for (const { id, before, table } of news) {
      const push = this.#pushOf(id, table);
      const [were, are] = [new Set(before ? peopleAt(before) : []), new Set(table ? peopleAt(table) : [])];
      const concerned = [...new Set([...were, ...are])];
      // As a class comes and goes, only whoever moved hears of it at once.
      if (are.size > CROWD && were.size !== are.size && before?.matchId === table?.matchId) {
        hub.toUsers(
          concerned.filter((userId) => were.has(userId) !== are.has(userId)),
          push,
        );
        this.#showShortly(id);
      } else this.#tellAll(id, push, concerned);
      this.#tellChallenged({ id, before, table });
    }
    if (news.length)
      bus.publish(
        TABLES_CHANGED,
        news.map(({ id }) => id),
      );
  }

  #pushOf(id: string, table: StoredTable | null): Push {
    return table
      ? { type: "table.update", table: presentTable(table, this.#findGame) }
      : { type: "table.closed", table: id };
  }

  /** These people, and whoever else watches the table. */
  #tellAll(id: string, push: Push, people: string[]): void {
    this.#platform.hub.toUsers(people, push);
    this.#platform.hub.push(tableTopic(id), push, people);
  }

  /** Whoever had only their seat to admit them to a group's table stops watching it when they lose the seat. */
  async #dismissOutsiders({ id, before, table }: TableNews): Promise<void> {
    if (!table?.groupId || !before) return;
    const seated = peopleAt(table);
    if (peopleAt(before).every((userId) => seated.includes(userId))) return;
    const { db, hub } = this.#platform;
    hub.dismissWatchers(id, [...seated, ...(await memberIdsOf(db, table.groupId))]);
  }

  #tellChallenged({ id, before, table }: TableNews): void {
    const { hub } = this.#platform;
    if (table?.challengedId) {
      const challenge = presentChallenge(table, this.#findGame);
      const isNews = !before?.challengedId || before.termsVersion !== table.termsVersion;
      if (challenge && isNews) hub.toUser(table.challengedId, { type: "friend.challenge", ...challenge });
    } else if (before?.challengedId && !(table && peopleAt(table).includes(before.challengedId))) {
      hub.toUser(before.challengedId, { type: "friend.withdrawn", table: id });
    }
  }
}
