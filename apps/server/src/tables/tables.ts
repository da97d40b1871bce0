import type { Terms } from "@taoyuan/game";
import { type BotLevel, type GameId, Refusal, type Seat, type Table } from "@taoyuan/protocol";
import { partedFrom } from "../friends/blocks.ts";
import { requireRole } from "../groups/membership.ts";
import type { Launcher } from "../launch/launcher.ts";
import type { FindGame } from "../matches/hosted-game.ts";
import type { Matches } from "../matches/matches.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import { parse } from "../platform/parse.ts";
import { inSingleFile } from "../platform/socket/crowds.ts";
import type { Switches } from "../switches/switches.ts";
import { peopleAt, type StoredTable, termsOf } from "./stored-table.ts";
import type { TableEdit } from "./table-edit.ts";
import { areOptionsOf, withHidden } from "./table-options.ts";
import type { TableStore } from "./table-store.ts";

interface Needs {
  db: Db;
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
    claim?: (tx: Tx) => Promise<void>,
  ): Promise<Table> {
    this.#needs.switches.requireNewGames(plan.game);
    const id = newId();
    const options = this.#parseOptions(plan);
    return this.#change(id, people, async (edit) => {
      await claim?.(edit.tx);
      if (plan.group) for (const userId of people) await requireRole(edit.tx, plan.group, userId);
      for (const userId of people) await edit.release(userId);
      const data = { id, game: plan.game, options, rated: plan.rated ?? true, private: plan.private ?? false };
      const [hostId] = people;
      await edit.tx.table.createMany({
        data: {
          ...data,
          name: plan.name,
          groupId: plan.group,
          hostId,
          challengerId: hostId,
          challengedId: plan.challenged,
        },
      });
      await edit.tx.tableSeat.createMany({
        data: [
          ...people.map((userId, seat) => ({ tableId: id, seat, userId, agreed: true })),
          ...Array.from({ length: plan.bots ?? 0 }, (_, place) => ({
            tableId: id,
            seat: people.length + place,
            bot: "normal" as const,
          })),
        ],
      });
      edit.find(id);
    });
  }

  termsOf(plan: { game: GameId; options: unknown }): Terms {
    return this.#needs.findGame(plan.game).game.terms(this.#parseOptions(plan));
  }

  /** Makes sure that the lobby has its empty table. */
  async laySpare(): Promise<void> {
    const { db, store } = this.#needs;
    if (await db.table.count({ where: { spare: true } })) return;
    const id = newId();
    const data = { ...SPARE, id, options: this.#parseOptions(SPARE), rated: true, private: false, spare: true };
    await store.edit(id, [], async (edit) => {
      await edit.tx.table.createMany({ data, skipDuplicates: true });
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
        await edit.unqueue(userId);
        return agreed && edit.tx.tableSeat.update({ where: { userId }, data: { agreed } });
      }
      if (table.removed.includes(userId)) {
        throw new Refusal("forbidden", { zh: "桌主已请你离开这一桌", en: "The host has removed you from this table" });
      }
      const terms = termsOf(table, findGame);
      const seat = this.#freeSeat(table, wanted);
      if (table.matchId && (own !== undefined || !terms.latecomers)) throw new Refusal("in_match");
      if (own !== undefined) return edit.tx.tableSeat.update({ where: { userId }, data: { seat } });
      if (terms.onePerson && peopleAt(table).length) throw forOnePerson();
      const parted = terms.latecomers ? [] : await partedFrom(edit.tx, userId);
      if (peopleAt(table).some((sitter) => parted.includes(sitter))) {
        throw new Refusal("forbidden", { zh: "你不能坐这一桌", en: "You can't sit at this table" });
      }
      await edit.release(userId);
      return edit.tx.tableSeat.create({ data: { tableId: id, seat, userId, agreed } });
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
    const { db, matches } = this.#needs;
    const seat = await db.tableSeat.findUnique({ where: { userId, tableId: id }, include: { table: true } });
    if (!seat) return;
    const { matchId } = seat.table;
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
      const where = { userId, tableId: id };
      if (edit.find(id)?.matchId) await edit.tx.tableSeat.updateMany({ where, data: { seenAt: new Date(0) } });
      else await edit.tx.tableSeat.deleteMany({ where });
    });
  }

  /** In the seat that is `wanted`, or else in all that are free. */
  addBots(userId: string, id: string, bot: BotLevel, wanted?: Seat): Promise<Table> {
    return this.#asHost(userId, id, (tx, table) => {
      if (!this.#needs.findGame(table.game).game.bots) throw new Refusal("forbidden", "this game has no bots");
      const seats = wanted === undefined ? this.#freeSeats(table) : [this.#freeSeat(table, wanted)];
      return tx.tableSeat.createMany({ data: seats.map((seat) => ({ tableId: id, seat, bot })) });
    });
  }

  rename(userId: string, id: string, name: string | null): Promise<Table> {
    return this.#change(id, [], async (edit) => {
      const table = edit.get(id);
      if (name !== null || !(await edit.tx.user.count({ where: { id: userId, admin: true } })))
        requireHost(table, userId);
      await edit.tx.table.update({ where: { id }, data: { name } });
    });
  }

  remove(userId: string, id: string, seat: Seat): Promise<Table> {
    return this.#asHost(userId, id, async (tx, table) => {
      const sitter = table.seats.find((each) => each.seat === seat)?.userId;
      if (sitter === userId) throw new Refusal("invalid_request", "to give up your own seat, leave the table");
      await tx.tableSeat.deleteMany({ where: { tableId: id, seat } });
      if (sitter)
        await tx.table.update({ where: { id }, data: { removed: [...table.removed, sitter].slice(-MOST_REMOVED) } });
    });
  }

  readmit(userId: string, id: string): Promise<Table> {
    return this.#change(id, [], (edit) => {
      requireHost(edit.get(id), userId);
      return edit.tx.table.update({ where: { id }, data: { removed: [] } });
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
      await tx.table.update({ where: { id }, data: { options, rated, termsVersion: table.version + 1 } });

      const held = await tx.tableSeat.findMany({ where: { tableId: id }, orderBy: { seat: "asc" } });
      const fits = held.every(({ seat }) => seat < seats.max);
      const kept = held.toSorted((a, b) => Number(a.bot !== null) - Number(b.bot !== null)).slice(0, seats.max);
      await tx.tableSeat.deleteMany({ where: { tableId: id } });
      await tx.tableSeat.createMany({
        data: kept.map((each, place) => ({ ...each, seat: fits ? each.seat : place, ready: false, agreed: false })),
      });
    });
  }

  /** `matchId` is the match, if any, in which the user no longer has a part. */
  async #vacate(userId: string, id: string, matchId: string | null): Promise<void> {
    await this.#needs.store.edit(id, [userId], async (edit) => {
      const running = edit.find(id)?.matchId;
      if (running && running !== matchId) throw new Refusal("in_match"); // one began just now
      await edit.tx.tableSeat.deleteMany({ where: { userId, tableId: id } });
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

  #asHost(userId: string, id: string, work: (tx: Tx, table: StoredTable) => Promise<unknown>): Promise<Table> {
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
