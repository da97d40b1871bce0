import { setImmediate as nextTurn } from "node:timers/promises";
import { type Game, type GameTypes, type Input, Random } from "@taoyuan/game";
import { type Origin, type Player, Refusal } from "@taoyuan/protocol";
import { isDuplicate, isMissingRow } from "../platform/database/database.ts";
import type { Sql } from "../platform/database/sql.ts";
import { newId } from "../platform/ids.ts";
import { Lease } from "../platform/lease.ts";
import type { Platform } from "../platform/platform.ts";
import { Archive } from "./archive.ts";
import type { Command, CommandKind, Outcome } from "./commands.ts";
import type { FindGame, HostedGame, Prepared, ResultListener } from "./hosted-game.ts";
import { Journal, PAGE_ROWS, type Row, stored } from "./journal.ts";
import { Keeper } from "./keeper.ts";
import { keepPacking } from "./packing.ts";
import { Results } from "./results.ts";
import { Router } from "./router.ts";
import type { Sheet } from "./sheet.ts";
import { storeSheet } from "./sheet-store.ts";
import { Uptime } from "./uptime.ts";

export interface NewMatch {
  hosted: HostedGame;
  options: object;
  prepared: Prepared<GameTypes>;
  players: Player[];
  tableId: string | null;
  rated: boolean;
  rewarded: boolean;
  private: boolean;
  groupId: string | null;
  origin: Origin | undefined;
  /** Runs in the transaction that makes the match, and may refuse it. */
  claim(tx: Sql, matchId: string): Promise<void>;
}

interface Beginning extends Pick<NewMatch, "claim"> {
  game: Game;
  cover: Omit<Sheet, "id" | "game" | "version" | "startedAt" | "endedAt" | "result">;
  inputs: Iterable<Input>;
  once?: string;
}

/** Every game's matches. This feature knows only the `Game` interface, and announces results to whoever listens. */
export class Matches {
  readonly archive: Archive;
  readonly uptime = new Uptime();
  readonly #platform: Platform;
  readonly #lease: Lease;
  readonly #journal: Journal;
  readonly #results: Results;
  readonly #keeper: Keeper;
  readonly #router: Router;

  constructor(platform: Platform, findGame: FindGame) {
    this.#platform = platform;
    this.#lease = new Lease(platform.prioritySql, platform.bus.clustered);
    this.#journal = new Journal(platform.prioritySql, this.#lease);
    this.#results = new Results(platform, this.#journal);
    const backstage = { platform, journal: this.#journal, results: this.#results, uptime: this.uptime };
    this.#keeper = new Keeper(backstage, this.#lease, findGame);
    this.archive = new Archive(platform.db, this.#journal, findGame);
    this.#router = new Router(platform, this.#keeper, this.archive);
  }

  open(): Promise<void> {
    keepPacking(this.#platform);
    return this.#keeper.open((leaseId) => this.#router.serve(leaseId));
  }

  close(): Promise<void> {
    return this.#keeper.close();
  }

  /** This node's figures. */
  get load(): Keeper["load"] & Journal["totals"] {
    return { ...this.#keeper.load, ...this.#journal.totals };
  }

  onResult(listener: ResultListener): void {
    this.#results.listen(listener);
  }

  /** Halts or resumes this node's matches, clocks included. */
  setPaused(paused: boolean): void {
    this.#keeper.setPaused(paused);
  }

  send<Kind extends CommandKind>(id: string, command: Command<Kind> & { kind: Kind }): Promise<Outcome<Kind>> {
    return this.#router.send(id, command as Command) as Promise<Outcome<Kind>>;
  }

  /** Resigns for the user, unless the match has no more need of that. */
  async withdraw(id: string, userId: string): Promise<void> {
    await this.send(id, { kind: "resign", userId }).catch((error) => {
      if (!(error instanceof Refusal && ["stale_prompt", "illegal_action", "forbidden"].includes(error.code)))
        throw error;
    });
  }

  /** Ends a match with no winner, rating or reward, unless it has ended already. */
  async callOff(id: string): Promise<void> {
    await this.send(id, { kind: "call_off" }).catch((error) => {
      if (!(error instanceof Refusal && error.code === "stale_prompt")) throw error;
    });
  }

  async start({ hosted, options, prepared, players, claim, ...facts }: NewMatch): Promise<string> {
    const { config, common } = prepared;
    const game = hosted.gameOf?.(config) ?? hosted.game;
    await hosted.load?.(config);
    const cover = {
      ...facts,
      players,
      seed: common?.seed ?? this.#platform.chance.dealSeed(),
      options: { ...hosted.game.shown(options) },
      terms: { ...hosted.game.terms(options) },
      private: facts.private || prepared.private === true || common !== undefined,
      sealedUntil: common?.sealedUntil ?? null,
    };
    const input: Input = { type: "start", at: 0, config, bots: players.map(({ bot }) => bot) };
    return this.begin({ game, cover, inputs: [input], claim, once: common?.once });
  }

  /** Makes a match that has had these inputs already. `once` names something that an account may play only once. */
  async begin({ game, cover, inputs, claim, once }: Beginning): Promise<string> {
    const { sql, hub } = this.#platform;
    const { players, tableId } = cover;
    const id = newId();
    const leaseId = this.#lease.id;
    const rules = game.create(Random.fromSeed(cover.seed));
    const rows: Row[] = [];
    for (const input of inputs) {
      rows.push({ matchId: id, seq: rows.length + 1, input: stored(input), told: stored(rules.apply(stored(input))) });
      if (rows.length % PAGE_ROWS === 0) await nextTurn();
    }
    const [first, ...later] = rows;
    if (!first || rules.result())
      throw new Refusal("invalid_request", "with these options the match would be over at once");

    const sheet: Sheet = {
      ...cover,
      id,
      game: game.id,
      version: game.version,
      startedAt: new Date(),
      endedAt: null,
      result: null,
    };
    try {
      await sql.transaction(async (tx) => {
        await claim(tx, id);
        await storeSheet(tx, sheet, leaseId, once ?? null);
        await this.#journal.appendWithin(tx, [first, ...later], leaseId);
      });
    } catch (error) {
      if (isDuplicate(error)) {
        const running = once && players[0]?.id && (await this.archive.runningTry(players[0].id, once));
        if (running) return running;
        throw new Refusal("already_played");
      }
      if (isMissingRow(error)) throw new Refusal("unavailable"); // the lease, or a player's account, has just gone
      if (!(error instanceof Refusal)) this.#keeper.doubt(id); // the commit may have gone through
      throw error;
    }

    for (const player of players) {
      if (player.id) hub.toUser(player.id, { type: "match.started", match: id, game: game.id, table: tableId });
    }
    // One that begins in the middle is to its players like one that was recovered: they must ask for all of it.
    this.#keeper.admit({ sheet, game, rules, rows: [first, ...later] }, leaseId, later.length > 0);
    return id;
  }
}
