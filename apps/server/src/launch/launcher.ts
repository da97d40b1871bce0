import type { GameTypes } from "@taoyuan/game";
import { Random } from "@taoyuan/game";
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
  /** What the options resolve into, where the feature that starts the match has done that itself. */
  prepared?: Prepared<GameTypes>;
  /** Runs in the transaction that makes the match, and may refuse it. */
  claim(tx: Sql, matchId: string): Promise<void>;
}

type LaunchListener = (people: string[], atTable: boolean) => Promise<void>;

function logging(claim: Launch["claim"], game: GameId, actorId: string | undefined): Launch["claim"] {
  return async (tx, match) => {
    await claim(tx, match);
    await logMatch(tx, "match_started", { actorId, detail: { match, game } });
  };
}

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
    const seating = { entrants, host, hostLeads, atTable: table !== null, rated };
    const prepared = launch.prepared ?? (await hosted.prepare(options, seating));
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
      claim: logging(claim, game, entrants[host]?.userId),
    });
    await this.#announce(people, table !== null);
    return match;
  }

  /** Plays on from just before the user's own answer in row `seq`, as practice among bots. */
  async retry(id: string, seq: number, userId: string, claim: Launch["claim"]): Promise<string> {
    const { archive } = this.#matches;
    const { sheet, seat } = await archive.ownFinished(id, userId);
    this.#switches.requireNewGames(sheet.game);
    const hosted = this.#findGame(sheet.game);
    if (!hosted.retrace) throw new Refusal("forbidden", "this game can't be tried again from the middle");
    const inputs = await archive.inputsOf(sheet);
    const [start, answer] = [inputs[0], inputs[seq - 1]];
    if (start?.type !== "start" || answer?.type !== "act" || answer.seat !== seat)
      throw new Refusal("invalid_request", "that row is not an answer of yours");

    const entrants = sheet.players.map((_, other): Entrant => (other === seat ? { userId } : { bot: "master" }));
    const { players } = await introduce(this.#platform.sql, entrants);
    const game = hosted.gameOf?.(start.config) ?? hosted.game;
    const bots = players.map(({ bot }) => bot);
    const { seed, groupId } = sheet;
    const match = await this.#matches.begin({
      game,
      inputs: hosted.retrace(game.create(Random.fromSeed(seed)), inputs.slice(0, seq - 1), bots),
      cover: {
        ...{ seed, groupId, players, rated: false, rewarded: false, private: true, sealedUntil: null, tableId: null },
        options: { ...sheet.options, turnSeconds: 0, setup: true },
        terms: { ...sheet.terms, ratable: false, ladder: undefined, practice: true },
        origin: { kind: "retry", id },
      },
      claim: logging(claim, sheet.game, userId),
    });
    await this.#announce([userId], false);
    return match;
  }

  /** As chores, since the match has begun whether or not they succeed. */
  async #announce(people: string[], atTable: boolean): Promise<void> {
    for (const listener of this.#listeners)
      await this.#platform.chores.run("after a start", () => listener(people, atTable));
  }

  async admitLatecomer(matchId: string, userId: string): Promise<void> {
    const [player] = (await introduce(this.#platform.sql, [{ userId }])).players;
    if (player) await this.#matches.send(matchId, { kind: "join", player: { ...player, id: userId } });
  }
}
