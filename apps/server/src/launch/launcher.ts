import { type BotLevel, type GameId, limits, Refusal, type Seat } from "@taoyuan/protocol";
import { logMatch } from "../activity/activity.ts";
import type { Entrant, FindGame } from "../matches/hosted-game.ts";
import type { Matches } from "../matches/matches.ts";
import { lockUsers } from "../platform/database/database.ts";
import type { Sql } from "../platform/database/sql.ts";
import { parse } from "../platform/parse.ts";
import type { Platform } from "../platform/platform.ts";
import type { Switches } from "../switches/switches.ts";
import { countGamesAlone, havePlayedEnough, introduce } from "./entrants.ts";

/** A game that could be played alone gets this many seats when bots are asked for. */
const SEATS_WITH_BOTS = 2;

interface Launch {
  game: GameId;
  /** Not yet parsed. */
  options: unknown;
  entrants: Entrant[];
  host: Seat;
  table: { id: string; rated: boolean; private: boolean } | null;
  /** Runs in the transaction that makes the match, and may refuse it. */
  claim(tx: Sql, matchId: string): Promise<void>;
}

/** Decides whether a match may start and what it counts for, and starts it. */
export class Launcher {
  readonly #platform: Platform;
  readonly #matches: Matches;
  readonly #switches: Switches;
  readonly #findGame: FindGame;

  constructor(platform: Platform, matches: Matches, switches: Switches, findGame: FindGame) {
    this.#platform = platform;
    this.#matches = matches;
    this.#switches = switches;
    this.#findGame = findGame;
  }

  async launch({ game, options: sent, entrants, host, table, claim }: Launch): Promise<string> {
    this.#switches.requireNewGames(game);
    const hosted = this.#findGame(game);
    const options = parse(hosted.game.options, sent);
    const terms = hosted.game.terms(options);
    if (entrants.length < terms.seats.min) throw new Refusal("not_ready");

    const { players, hasGuest } = await introduce(this.#platform.sql, entrants);
    const people = entrants.flatMap(({ userId }) => userId ?? []);
    const rewarded = !(await havePlayedEnough(this.#platform.sql, people));
    const rated = Boolean(table?.rated) && terms.ratable && rewarded && !hasGuest && people.length === entrants.length;
    if (rated && !people.every((id) => this.#platform.presence.isOnline(id))) {
      throw new Refusal("not_ready", {
        zh: "对方暂时离线，排位要等他回来才能开始",
        en: "A rated game can't start while your opponent is offline",
      });
    }
    const prepared = await hosted.prepare(options, { entrants, host, atTable: table !== null, rated });
    return this.#matches.start({
      hosted,
      options,
      prepared,
      players,
      rated,
      rewarded,
      tableId: table?.id ?? null,
      private: table?.private ?? false,
      async claim(tx, match) {
        await claim(tx, match);
        await logMatch(tx, "match_started", { actorId: entrants[host]?.userId, detail: { match, game } });
      },
    });
  }

  /** Starts a match with no table, the person in seat 0. */
  async launchAlone(userId: string, game: GameId, sent: unknown, level: BotLevel | undefined): Promise<string> {
    const rules = this.#findGame(game).game;
    const { min, max } = rules.terms(parse(rules.options, sent)).seats;
    const size = level ? Math.min(max, Math.max(min, SEATS_WITH_BOTS)) : min;
    if (size > 1 && !rules.bots) throw new Refusal("invalid_request", "this game has no bots");
    const bots = Array.from({ length: size - 1 }, (): Entrant => ({ bot: level ?? "normal" }));

    const claim = async (tx: Sql): Promise<void> => {
      await lockUsers(tx, [userId]);
      if ((await countGamesAlone(tx, userId)) > limits.soloMatches)
        throw new Refusal("limit_reached", "too many of your games are running");
    };
    const match = await this.launch({
      game,
      options: sent,
      entrants: [{ userId }, ...bots],
      host: 0,
      table: null,
      claim,
    });

    // The oldest game that was left open makes room, but only once the new one has begun.
    const unfinished = (await this.#matches.archive.runningOf(userId)).filter(({ table }) => !table);
    for (const { id } of unfinished.slice(limits.soloMatches)) await this.#matches.withdraw(id, userId);
    return match;
  }

  async admitLatecomer(matchId: string, userId: string): Promise<void> {
    const [player] = (await introduce(this.#platform.sql, [{ userId }])).players;
    if (player) await this.#matches.send(matchId, { kind: "join", player: { ...player, id: userId } });
  }
}
