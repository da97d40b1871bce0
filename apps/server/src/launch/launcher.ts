import type { GameTypes } from "@taoyuan/game";
import { type GameId, type Origin, Refusal, type Seat } from "@taoyuan/protocol";
import { logMatch } from "../activity/activity.ts";
import type { Entrant, FindGame, Prepared } from "../matches/hosted-game.ts";
import type { Matches } from "../matches/matches.ts";
import type { Sql } from "../platform/database/sql.ts";
import { parse } from "../platform/parse.ts";
import type { Platform } from "../platform/platform.ts";
import type { Switches } from "../switches/switches.ts";
import { introduce, playedEnoughUntil } from "./entrants.ts";

export interface Launch {
  game: GameId;
  /** Not yet parsed. */
  options: unknown;
  entrants: Entrant[];
  host: Seat;
  hostLeads?: boolean;
  /** What it is played for. Its result says so to every listener, and no bot may take a seat or give advice. */
  origin?: Origin;
  table: { id: string; rated: boolean; private: boolean } | null;
  /** Hides the match from all but its players and this group's members. */
  groupId?: string | null;
  /** Closes the match to outsiders or makes it a daily puzzle, where its options don't say so. */
  closed?: Omit<Prepared<GameTypes>, "config">;
  /** Runs in the transaction that makes the match, and may refuse it. */
  claim(tx: Sql, matchId: string): Promise<void>;
}

type LaunchListener = (people: string[], atTable: boolean) => Promise<void>;

/** Decides whether a match may start and what it counts for, and starts it. */
export class Launcher {
  readonly #platform: Platform;
  readonly #matches: Matches;
  readonly #switches: Switches;
  readonly #findGame: FindGame;
  readonly #listeners: LaunchListener[] = [];

  constructor(platform: Platform, matches: Matches, switches: Switches, findGame: FindGame) {
    this.#platform = platform;
    this.#matches = matches;
    this.#switches = switches;
    this.#findGame = findGame;
  }

  onLaunch(listener: LaunchListener): void {
    this.#listeners.push(listener);
  }

  async launch(launch: Launch): Promise<string> {
    const { game, options: sent, entrants, host, hostLeads, table, groupId = null, origin, claim } = launch;
    this.#switches.requireNewGames(game);
    const hosted = this.#findGame(game);
    const options = parse(hosted.game.options, sent);
    const terms = hosted.game.terms(options);
    if (entrants.length < terms.seats.min) throw new Refusal("not_ready");

    const { players, hasGuest } = await introduce(this.#platform.sql, entrants, terms.ladder);
    const people = entrants.flatMap(({ userId }) => userId ?? []);
    const isLimited = people.length === 2 || terms.ratable;
    const rewarded = !(isLimited && (await playedEnoughUntil(this.#platform.sql, people)));
    const rated = Boolean(table?.rated) && terms.ratable && rewarded && !hasGuest && people.length === entrants.length;
    if (rated && !people.every((id) => this.#platform.presence.isOnline(id))) {
      throw new Refusal("not_ready", {
        zh: "有人暂时离线，排位要等大家都在才能开始",
        en: "A rated game can't start while a player is offline",
      });
    }
    const prepared = await hosted.prepare(options, { entrants, host, hostLeads, atTable: table !== null, rated });
    const match = await this.#matches.start({
      hosted,
      options,
      prepared: { ...prepared, ...launch.closed },
      players,
      rated,
      rewarded,
      tableId: table?.id ?? null,
      private: table?.private ?? false,
      groupId,
      origin,
      async claim(tx, match) {
        await claim(tx, match);
        await logMatch(tx, "match_started", { actorId: entrants[host]?.userId, detail: { match, game } });
      },
    });
    // As chores, since the match has begun whether or not they succeed.
    for (const listener of this.#listeners)
      await this.#platform.chores.run("after a start", () => listener(people, table !== null));
    return match;
  }

  async admitLatecomer(matchId: string, userId: string): Promise<void> {
    const [player] = (await introduce(this.#platform.sql, [{ userId }])).players;
    if (player) await this.#matches.send(matchId, { kind: "join", player: { ...player, id: userId } });
  }
}
