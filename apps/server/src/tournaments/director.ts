import { Random } from "@taoyuan/game";
import { GameId, Refusal } from "@taoyuan/protocol";
import type { FindGame, ResultListener } from "../matches/hosted-game.ts";
import { inTurn } from "../platform/batches.ts";
import { SECOND } from "../platform/calendar.ts";
import type { Platform } from "../platform/platform.ts";
import type { Switches } from "../switches/switches.ts";
import type { TableGames } from "../tables/table-games.ts";
import type { TournamentEdit } from "./edit.ts";
import { countGame, startGame } from "./games.ts";
import { checkInBy, checkInFor } from "./plans.ts";
import { advance } from "./rounds.ts";
import { dropTheGone, start } from "./start.ts";
import { readyEntriesOf, tournamentsDue } from "./statements.ts";
import type { TournamentStore } from "./store.ts";
import { dueAfter, type Entry, ORIGIN } from "./stored.ts";

const LOOK_EVERY_MS = 2 * SECOND;
const STRAYS_EVERY_MS = 15 * SECOND;
/** A longer gap between two looks means that the hall was down, or that its clock was set. */
const OUTAGE_MS = 20 * SECOND;
/** What is left of every wait, at least, once games can be played again. */
const GRACE_MINUTES = 2;
/** A whole round's waits end together, and one transaction for them all would hold up moves. */
const FORFEITS_AT_ONCE = 8;

interface Needs {
  store: TournamentStore;
  tables: TableGames;
  switches: Switches;
  findGame: FindGame;
}

/**
 * Moves tournaments on: starts, forfeits, games and rounds. Every node does, and the database settles which one acts.
 * It goes by what is stored alone, so whatever a crash cut short is done at the next look.
 */
export class Director {
  readonly #platform: Platform;
  readonly #needs: Needs;
  /** The run under way for each tournament, and the one that all who ask meanwhile share. */
  readonly #runs = new Map<string, { now: Promise<void>; next?: Promise<void> }>();
  /** When this node last saw that each game could be played. */
  readonly #playableAt = new Map<GameId, number>();

  constructor(platform: Platform, needs: Needs) {
    this.#platform = platform;
    this.#needs = needs;
    platform.chores.every(LOOK_EVERY_MS, "look after tournaments", () => this.look());
    platform.chores.every(STRAYS_EVERY_MS, "call off stray games", () => needs.store.callOffStrays());
  }

  /** Does whatever is due in one tournament. It never rejects. */
  tend(id: string): Promise<void> {
    const run = this.#runs.get(id);
    if (run) {
      run.next ??= run.now.then(() => this.tend(id));
      return run.next;
    }
    const now = this.#platform.chores
      .run("tend a tournament", () => this.#tend(id))
      .then(() => void this.#runs.delete(id));
    this.#runs.set(id, { now });
    return now;
  }

  async look(): Promise<void> {
    const { sql } = this.#platform;
    await this.#forgiveOutages();
    for (const { id } of await tournamentsDue(sql, { now: new Date(), checkInBy: checkInBy() })) await this.tend(id);
  }

  readonly onResult: ResultListener = async (tx, finished) => {
    if (finished.origin?.kind !== ORIGIN) return undefined;
    const { id } = finished.origin;
    const pairing = await countGame(tx, id, finished, this.#needs.findGame);
    return async () => {
      await this.#needs.store.announce(id, pairing?.players ?? []);
      await this.tend(id);
    };
  };

  /** Whoever begins a game is no longer ready for another. */
  async lapseReadiness(userIds: string[]): Promise<void> {
    for (const { id, tournamentId } of await readyEntriesOf(this.#platform.sql, { userIds }))
      await this.#needs.store.edit(tournamentId, (edit) =>
        edit.updateEntries(edit.playersOf({ players: [id] }), { ready: false }),
      );
  }

  #isPlayable(game: GameId): boolean {
    return this.#platform.bus.isUp() && this.#needs.switches.takesNewGames(game);
  }

  #isSteady(game: GameId): boolean {
    return this.#isPlayable(game) && Math.abs(Date.now() - (this.#playableAt.get(game) ?? 0)) < OUTAGE_MS;
  }

  /** Nobody forfeits for a time in which they could not have played. */
  async #forgiveOutages(): Promise<void> {
    const playable = GameId.options.filter((game) => this.#isPlayable(game));
    const back = playable.filter((game) => !this.#isSteady(game));
    const where = { state: "running", game: { in: back } } as const;
    for (const { id } of back.length ? await this.#platform.db.tournament.findMany({ where }) : []) {
      await this.#needs.store.edit(id, (edit) => {
        const dueAt = dueAfter(Math.min(GRACE_MINUTES, edit.tournament.waitMinutes));
        return edit.setWaits(dueAt, dueAt);
      });
    }
    for (const game of GameId.options) this.#playableAt.set(game, playable.includes(game) ? Date.now() : 0);
  }

  async #tend(id: string): Promise<void> {
    const { store } = this.#needs;
    try {
      while (!this.#platform.chores.signal.aborted) {
        const seen = await store.edit(id, (edit) => this.#keepTime(edit));
        if (seen.tournament.state !== "running" || seen.tournament.paused) return;
        if (!seen.open.length) await advance(this.#platform, store, seen);
        else if (!seen.changed || !seen.overdue.length) return await this.#startGames(seen);
      }
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "not_found")) throw error; // unless it has just been deleted
    }
  }

  async #keepTime(edit: TournamentEdit): Promise<void> {
    const { state, paused, game, checkIn, startsAt } = edit.tournament;
    if (state === "finished") return;
    await dropTheGone(edit);
    if (state === "running") return paused || !this.#isSteady(game) ? undefined : this.#forfeitAbsent(edit);

    if (checkIn === "later" && checkInFor(true, startsAt) === "open") await edit.update({ checkIn: "open" });
    if (!startsAt || startsAt > new Date() || !this.#isPlayable(game)) return;
    const hasStarted = await start(edit, this.#needs.findGame, Random.fromSeed(this.#platform.chance.dealSeed()));
    if (!hasStarted) await edit.update({ startsAt: null });
    await edit.log(hasStarted ? "started" : "postponed", null);
  }

  /** Those who never said that they were ready go first. Only if all did, those who have gone away since. */
  async #forfeitAbsent(edit: TournamentEdit): Promise<void> {
    for (const pairing of edit.overdue.slice(0, FORFEITS_AT_ONCE)) {
      const players = edit.playersOf(pairing).filter(({ out }) => !out);
      const unready = players.filter(({ ready }) => !ready);
      await edit.putOut(unready.length ? unready : await this.#awayAmong(edit, players), "absent");
    }
  }

  async #awayAmong({ tx }: TournamentEdit, players: Entry[]): Promise<Entry[]> {
    const where = { userId: { in: players.flatMap(({ userId }) => userId ?? []) }, table: { matchId: { not: null } } };
    const busy = (await tx.tableSeat.findMany({ where })).map(({ userId }) => userId);
    return players.filter((entry) => !this.#isHere(entry) || busy.includes(entry.userId));
  }

  #isHere({ userId }: Entry): boolean {
    return userId !== null && this.#platform.presence.isOnline(userId);
  }

  async #startGames(seen: TournamentEdit): Promise<void> {
    const { store, tables } = this.#needs;
    const { id, game } = seen.tournament;
    for (const pairing of seen.open) {
      const isReady = seen.playersOf(pairing).every((entry) => entry.out || (entry.ready && this.#isHere(entry)));
      if (pairing.matchId || !isReady || !this.#isPlayable(game)) continue;
      try {
        await inTurn(() => startGame(tables, seen, pairing));
      } catch (error) {
        if (error instanceof Refusal) continue; // someone is no longer ready, or another node was quicker
        throw error;
      }
      await store.announce(id, pairing.players);
    }
  }
}
