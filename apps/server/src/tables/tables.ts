import type { Terms } from "@taoyuan/game";
import { type BotLevel, type GameId, Refusal, type Seat, type Table } from "@taoyuan/protocol";
import { partedFrom } from "../friends/blocks.ts";
import { requireRole } from "../groups/membership.ts";
import type { Launcher } from "../launch/launcher.ts";
import type { FindGame } from "../matches/hosted-game.ts";
import type { Matches } from "../matches/matches.ts";
import type { Db } from "../platform/database/database.ts";
import type { Sql } from "../platform/database/sql.ts";
import { newId } from "../platform/ids.ts";
import { parse } from "../platform/parse.ts";
import { inSingleFile } from "../platform/socket/crowds.ts";
import type { Switches } from "../switches/switches.ts";
import { findSeat, findSpare } from "./statements.ts";
import { peopleAt, type StoredTable, termsOf } from "./stored-table.ts";
import type { TableEdit } from "./table-edit.ts";
import { areOptionsOf, withHidden } from "./table-options.ts";
import type { TableStore } from "./table-store.ts";
import { addSeats, changeSeat, changeTable, clearSeats, openTable, unseat } from "./writes/statements.ts";

interface Needs {
  db: Db;
  sql: Sql;
  store: TableStore;
  matches: Matches;
  launcher: Launcher;
  switches: Switches;
  findGame: FindGame;
}

export interface Plan {
  options: Record<string, unknown>;
  rated?: boolean;
}

const SPARE = { game: "duel", options: {} } as const;

/** A table remembers this many of those whom its hosts removed. */
const MOST_REMOVED = 200;

const forOnePerson = (): Refusal =>
  new Refusal("forbidden", { zh: "这样的设置只能一个人玩", en: "These options are for one person only" });

function requireHost(table: StoredTable, userId: string): void {
  if (table.hostId !== userId)
    throw new Refusal("forbidden", { zh: "只有桌主可以这样做", en: "Only the host may do that" });
}

export function requireIdleHost(table: StoredTable, userId: string): void {
  requireHost(table, userId);
  if (table.matchId) throw new Refusal("in_match");
}

/** Whether someone who saw this version of the table knows its options. A caller who names none is taken to. */
export function hasSeenTerms(table: StoredTable, version: number | undefined): boolean {
  return version === undefined || version >= table.termsVersion;
}

/** Who sits where. An account has at most one seat, and a seat one holder: the database's constraints see to both. */
export class Tables {
  readonly #needs: Needs;
  /** A class that sits down at once would otherwise take up the database until its last pupil had a seat. */
  readonly #doorways = inSingleFile();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Seats the people in order, the first as host. `claim` runs in the same transaction, and may refuse. */
  async create(
    people: string[],
    plan: Plan & {
      game: GameId;
      name?: string | null;
      private?: boolean;
      group?: string;
      challenged?: string;
      bots?: number;
    },
    claim?: (tx: Sql) => Promise<void>,
  ): Promise<Table> {
    this.#needs.switches.requireNewGames(plan.game);
    const id = newId();
    const options = this.#parseOptions(plan);
    return this.#change(id, people, async (edit) => {
      await claim?.(edit.tx);
      if (plan.group) for (const userId of people) await requireRole(edit.tx, plan.group, userId);
      await edit.release(people);
      const { game, name, group: groupId, challenged: challengedId, rated = true } = plan;
      const [hostId] = people;
      const cover = { name, game, options, rated, private: plan.private ?? false, groupId };
      await openTable(edit.tx, { table: { id, ...cover, hostId, challengerId: hostId, challengedId } });
      const holders = [
        ...people.map((userId) => ({ userId, agreed: true })),
        ...Array.from({ length: plan.bots ?? 0 }, () => ({ bot: "normal" as const })),
      ];
      await addSeats(edit.tx, { id, now: new Date(), seats: holders.map((holder, seat) => ({ ...holder, seat })) });
      edit.find(id);
    });
  }

  termsOf(plan: { game: GameId; options: unknown }): Terms {
    return this.#needs.findGame(plan.game).game.terms(this.#parseOptions(plan));
  }

  /** Makes sure that the lobby has its empty table. */
  async laySpare(): Promise<void> {
    const { sql, store } = this.#needs;
    if ((await findSpare(sql, {})).length) return;
    const id = newId();
    const table = { ...SPARE, id, options: this.#parseOptions(SPARE), rated: true, private: false, spare: true };
    await store.edit(id, [], async (edit) => {
      await openTable(edit.tx, { table });
      edit.find(id);
    });
  }

  /** Sitting down agrees to a game on the terms of the version `seen`. */
  async sit(userId: string, id: string, wanted: Seat | undefined, seen: number | undefined): Promise<Table> {
    const { findGame, launcher } = this.#needs;
    const takeSeat = async (edit: TableEdit): Promise<unknown> => {
      const table = edit.get(id);
      if (table.groupId) await requireRole(edit.tx, table.groupId, userId);
      const own = table.seats.find((each) => each.userId === userId)?.seat;
      const agreed = !table.matchId && hasSeenTerms(table, seen);
      if (own !== undefined && (wanted ?? own) === own) {
        await edit.unqueue([userId]);
        return agreed && changeSeat(edit.tx, { id, userId, changes: { agreed } });
      }
      if (table.removed.includes(userId)) {
        throw new Refusal("forbidden", { zh: "桌主已请你离开这一桌", en: "The host has removed you from this table" });
      }
      const terms = termsOf(table, findGame);
      const seat = this.#freeSeat(table, wanted);
      if (table.matchId && (own !== undefined || !terms.latecomers)) throw new Refusal("in_match");
      if (own !== undefined) return changeSeat(edit.tx, { id, userId, changes: { seat } });
      if (terms.onePerson && peopleAt(table).length) throw forOnePerson();
      const parted = terms.latecomers ? [] : await partedFrom(edit.tx, userId);
      if (peopleAt(table).some((sitter) => parted.includes(sitter))) {
        throw new Refusal("forbidden", { zh: "你不能坐这一桌", en: "You can't sit at this table" });
      }
      await edit.release([userId]);
      return addSeats(edit.tx, { id, now: new Date(), seats: [{ seat, userId, agreed }] });
    };
    const seated = await this.#doorways(id, () => this.#change(id, [userId], takeSeat));
    await this.laySpare();
    if (seated.match && seated.latecomers) {
      await launcher.admitLatecomer(seated.match, userId).catch(async (error) => {
        const code = error instanceof Refusal && error.code;
        if (code === "in_match") await this.#vacate(userId, id, seated.match);
        if (code !== "stale_prompt") throw error; // unless it has just ended
      });
    }
    return seated;
  }

  /** Gives up the seat, and with it a running match. */
  async leave(userId: string, id: string): Promise<void> {
    const { sql, matches } = this.#needs;
    const [table] = await findSeat(sql, { userId });
    if (table?.id !== id) return;
    const { matchId } = table;
    if (matchId) await matches.withdraw(matchId, userId);
    await this.#vacate(userId, id, matchId);
  }

  async leaveAny(userId: string): Promise<void> {
    const id = await this.#needs.store.idOfSeat(userId);
    if (id) await this.leave(userId, id);
  }

  /** Gives up the seat, but never a game: during one, the seat is left for the sweep that follows its end. */
  async stepAway(userId: string): Promise<void> {
    const id = await this.#needs.store.idOfSeat(userId);
    if (!id) return;
    await this.#needs.store.edit(id, [userId], async (edit) => {
      if (edit.find(id)?.matchId) await changeSeat(edit.tx, { id, userId, changes: { seenAt: new Date(0) } });
      else await unseat(edit.tx, { id, userIds: [userId] });
    });
  }

  /** In the seat that is `wanted`, or else in all that are free. */
  addBots(userId: string, id: string, bot: BotLevel, wanted?: Seat): Promise<Table> {
    return this.#asHost(userId, id, (tx, table) => {
      if (!this.#needs.findGame(table.game).game.bots) throw new Refusal("forbidden", "this game has no bots");
      const seats = wanted === undefined ? this.#freeSeats(table) : [this.#freeSeat(table, wanted)];
      return addSeats(tx, { id, now: new Date(), seats: seats.map((seat) => ({ seat, bot })) });
    });
  }

  /** An admin may take any table's name away. */
  async rename(userId: string, id: string, name: string | null): Promise<Table> {
    const asAdmin = name === null && (await this.#needs.db.user.count({ where: { id: userId, admin: true } })) > 0;
    return this.#change(id, [], (edit) => {
      const table = edit.get(id);
      if (!asAdmin) requireHost(table, userId);
      return changeTable(edit.tx, { id, changes: { name } });
    });
  }

  remove(userId: string, id: string, seat: Seat): Promise<Table> {
    return this.#asHost(userId, id, async (tx, table) => {
      const sitter = table.seats.find((each) => each.seat === seat)?.userId;
      if (sitter === userId) throw new Refusal("invalid_request", "to give up your own seat, leave the table");
      await clearSeats(tx, { id, seats: [seat] });
      if (sitter) await changeTable(tx, { id, changes: { removed: [...table.removed, sitter].slice(-MOST_REMOVED) } });
    });
  }

  readmit(userId: string, id: string): Promise<Table> {
    return this.#change(id, [], (edit) => {
      requireHost(edit.get(id), userId);
      return changeTable(edit.tx, { id, changes: { removed: [] } });
    });
  }

  /** New terms need everyone's consent anew. With fewer seats than before, people close up and bots make way. */
  configure(userId: string, id: string, plan: Plan): Promise<Table> {
    return this.#asHost(userId, id, async (tx, table) => {
      const { game } = this.#needs.findGame(table.game);
      const options = this.#parseOptions({ game: table.game, options: withHidden(plan.options, table, game) });
      const rated = plan.rated ?? table.rated;
      if (rated === table.rated && areOptionsOf(table, options, game)) return;
      const { seats, onePerson } = game.terms(options);
      const people = peopleAt(table).length;
      if (onePerson && people > 1) throw forOnePerson();
      if (people > seats.max) {
        throw new Refusal("invalid_request", { zh: "座位比桌上的人少", en: "That leaves fewer seats than people" });
      }
      await changeTable(tx, { id, changes: { options, rated, termsVersion: table.version + 1 } });

      const held = table.seats;
      const fits = held.every(({ seat }) => seat < seats.max);
      const kept = held.toSorted((a, b) => Number(a.bot !== null) - Number(b.bot !== null)).slice(0, seats.max);
      await clearSeats(tx, { id, seats: held.map(({ seat }) => seat) });
      const closedUp = kept.map((each, place) => ({ ...each, seat: fits ? each.seat : place, agreed: false }));
      await addSeats(tx, { id, now: new Date(), seats: closedUp });
    });
  }

  /** `matchId` is the match, if any, in which the user no longer has a part. */
  async #vacate(userId: string, id: string, matchId: string | null): Promise<void> {
    await this.#needs.store.edit(id, [userId], async (edit) => {
      const running = edit.find(id)?.matchId;
      if (running && running !== matchId) throw new Refusal("in_match"); // one began just now
      await unseat(edit.tx, { id, userIds: [userId] });
    });
  }

  #freeSeats(table: StoredTable): Seat[] {
    const all = Array.from({ length: termsOf(table, this.#needs.findGame).seats.max }, (_, seat) => seat);
    return all.filter((seat) => !table.seats.some((held) => held.seat === seat));
  }

  #freeSeat(table: StoredTable, wanted: Seat | undefined): Seat {
    const { max } = termsOf(table, this.#needs.findGame).seats;
    if (wanted !== undefined && wanted >= max) throw new Refusal("invalid_request", `the table has ${max} seats`);
    const free = this.#freeSeats(table).find((seat) => seat === (wanted ?? seat));
    if (free === undefined) throw new Refusal("seat_taken");
    return free;
  }

  #parseOptions({ game, options }: { game: GameId; options: unknown }): object {
    return parse(this.#needs.findGame(game).game.options, options);
  }

  #asHost(userId: string, id: string, work: (tx: Sql, table: StoredTable) => Promise<unknown>): Promise<Table> {
    return this.#change(id, [], (edit) => {
      const table = edit.get(id);
      requireIdleHost(table, userId);
      return work(edit.tx, table);
    });
  }

  async #change(id: string, movers: string[], work: (edit: TableEdit) => Promise<unknown>): Promise<Table> {
    const table = await this.#needs.store.edit(id, movers, work);
    if (!table) throw new Refusal("not_found");
    return table;
  }
}
