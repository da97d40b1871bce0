import { type BotLevel, type GameId, Refusal, type Seat, type Table } from "@taoyuan/protocol";
import { hasBlocked } from "../friends/blocks.ts";
import type { Launcher } from "../launch/launcher.ts";
import type { FindGame } from "../matches/hosted-game.ts";
import type { Matches } from "../matches/matches.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import { parse } from "../platform/parse.ts";
import type { Switches } from "../switches/switches.ts";
import { peopleAt, type StoredTable, termsOf } from "./stored-table.ts";
import type { LockedTable, TableEdit } from "./table-edit.ts";
import type { TableStore } from "./table-store.ts";

interface Needs {
  db: Db;
  store: TableStore;
  matches: Matches;
  launcher: Launcher;
  switches: Switches;
  findGame: FindGame;
}

interface Plan {
  options: unknown;
  rated?: boolean;
}

const SPARE = { game: "duel", options: { mode: "single" } } as const;

const forOnePerson = (): Refusal =>
  new Refusal("forbidden", { zh: "这样的设置只能一个人玩", en: "These options are for one person only" });

export function requireIdleHost(table: StoredTable, userId: string): void {
  if (table.hostId !== userId)
    throw new Refusal("forbidden", { zh: "只有桌主可以这样做", en: "Only the host may do that" });
  if (table.matchId) throw new Refusal("in_match");
}

/** Who sits where. An account has at most one seat, and a seat one holder: the database's constraints see to both. */
export class Tables {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Seats the people in order, the first as host. `claim` runs in the same transaction, and may refuse. */
  async create(
    people: string[],
    plan: Plan & { game: GameId; private?: boolean },
    claim?: (tx: Tx) => Promise<void>,
  ): Promise<Table> {
    this.#needs.switches.requireNewGames(plan.game);
    const id = newId();
    const options = this.#parseOptions(plan);
    return this.#change(id, people, async (edit) => {
      await claim?.(edit.tx);
      for (const userId of people) await edit.unseat(userId);
      const data = { id, game: plan.game, options, rated: plan.rated ?? true, private: plan.private ?? false };
      await edit.tx.table.createMany({ data: { ...data, hostId: people[0] } });
      await edit.tx.tableSeat.createMany({ data: people.map((userId, seat) => ({ tableId: id, seat, userId })) });
      edit.find(id);
    });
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

  async sit(userId: string, id: string, wanted: Seat | undefined): Promise<Table> {
    const { findGame, launcher } = this.#needs;
    const seated = await this.#change(id, [userId], async (edit) => {
      const table = edit.get(id);
      const own = table.seats.find((each) => each.userId === userId)?.seat;
      if (own !== undefined && (wanted ?? own) === own) return;
      const terms = termsOf(table, findGame);
      const seat = this.#freeSeat(table, wanted);
      if (table.matchId && (own !== undefined || !terms.latecomers)) throw new Refusal("in_match");
      if (own !== undefined) return edit.tx.tableSeat.update({ where: { userId }, data: { seat } });
      if (terms.onePerson && peopleAt(table).length) throw forOnePerson();
      if (table.hostId && (await hasBlocked(edit.tx, table.hostId, userId))) throw new Refusal("forbidden");
      await edit.unseat(userId);
      return edit.tx.tableSeat.create({ data: { tableId: id, seat, userId } });
    });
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

  addBot(userId: string, id: string, wanted: Seat, bot: BotLevel): Promise<Table> {
    return this.#asHost(userId, id, (tx, table) => {
      if (!this.#needs.findGame(table.game).game.bots) throw new Refusal("forbidden", "this game has no bots");
      return tx.tableSeat.create({ data: { tableId: id, seat: this.#freeSeat(table, wanted), bot } });
    });
  }

  remove(userId: string, id: string, seat: Seat): Promise<Table> {
    return this.#asHost(userId, id, (tx, table) => {
      if (table.seats.some((each) => each.seat === seat && each.userId === userId)) {
        throw new Refusal("invalid_request", "to give up your own seat, leave the table");
      }
      return tx.tableSeat.deleteMany({ where: { tableId: id, seat } });
    });
  }

  /** With fewer seats than before, people close up and bots make way. */
  configure(userId: string, id: string, plan: Plan): Promise<Table> {
    return this.#asHost(userId, id, async (tx, table) => {
      const options = this.#parseOptions({ ...plan, game: table.game });
      const { seats, onePerson } = this.#needs.findGame(table.game).game.terms(options);
      const people = peopleAt(table).length;
      if (onePerson && people > 1) throw forOnePerson();
      if (people > seats.max) {
        throw new Refusal("invalid_request", { zh: "座位比桌上的人少", en: "That leaves fewer seats than people" });
      }
      await tx.table.update({ where: { id }, data: { options, rated: plan.rated } });

      const fits = table.seats.every(({ seat }) => seat < seats.max);
      const kept = table.seats.toSorted((a, b) => Number(a.bot !== null) - Number(b.bot !== null)).slice(0, seats.max);
      await tx.tableSeat.deleteMany({ where: { tableId: id } });
      await tx.tableSeat.createMany({
        data: kept.map(({ user: _, ...held }, place) => ({ ...held, seat: fits ? held.seat : place, ready: false })),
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

  #freeSeat(table: StoredTable, wanted: Seat | undefined): Seat {
    const { max } = termsOf(table, this.#needs.findGame).seats;
    if (wanted !== undefined && wanted >= max) throw new Refusal("invalid_request", `the table has ${max} seats`);
    const candidates = wanted === undefined ? Array.from({ length: max }, (_, seat) => seat) : [wanted];
    const free = candidates.find((seat) => !table.seats.some((held) => held.seat === seat));
    if (free === undefined) throw new Refusal("seat_taken");
    return free;
  }

  #parseOptions({ game, options }: { game: GameId; options: unknown }): object {
    return parse(this.#needs.findGame(game).game.options, options);
  }

  #asHost(userId: string, id: string, work: (tx: Tx, table: LockedTable) => Promise<unknown>): Promise<Table> {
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
