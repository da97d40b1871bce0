import { type BotLevel, type GameId, limits, Refusal } from "@taoyuan/protocol";
import type { Entrant, FindGame } from "../matches/hosted-game.ts";
import type { Matches } from "../matches/matches.ts";
import type { Sql } from "../platform/database/sql.ts";
import { parse } from "../platform/parse.ts";
import { lockUsers } from "../platform/statements.ts";
import type { Launch, Launcher } from "./launcher.ts";
import { gamesAlone } from "./statements.ts";

/** A game that could be played alone gets this many seats when bots are asked for. */
const SEATS_WITH_BOTS = 2;

type Claim = Launch["claim"];

interface Needs {
  sql: Sql;
  launcher: Launcher;
  matches: Matches;
  findGame: FindGame;
}

/** Matches with no table. */
export class Alone {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The person gets seat 0. A further `claim` runs with their account locked. */
  async launch(
    userId: string,
    game: GameId,
    sent: unknown,
    level: BotLevel | undefined,
    more: Partial<Pick<Launch, "origin" | "closed" | "prepared" | "claim">> = {},
  ): Promise<string> {
    const { launcher, findGame } = this.#needs;
    const rules = findGame(game).game;
    const { seats, filledTo } = rules.terms(parse(rules.options, sent));
    const size = filledTo ?? (level ? Math.min(seats.max, Math.max(seats.min, SEATS_WITH_BOTS)) : seats.min);
    if (size > 1 && !rules.bots) throw new Refusal("invalid_request", "this game has no bots");
    const bots = Array.from({ length: size - 1 }, (): Entrant => ({ bot: level ?? "normal" }));

    return this.#within(userId, more.claim, (claim) =>
      launcher.launch({ ...more, game, options: sent, entrants: [{ userId }, ...bots], host: 0, table: null, claim }),
    );
  }

  /** The person keeps the seat that they had. */
  retry(userId: string, match: string, seq: number): Promise<string> {
    return this.#within(userId, undefined, (claim) => this.#needs.launcher.retry(match, seq, userId, claim));
  }

  /** Starts a match within the limit on one person's. */
  async #within(userId: string, further: Claim | undefined, start: (claim: Claim) => Promise<string>): Promise<string> {
    const { sql, matches } = this.#needs;
    const match = await start(async (tx, matchId) => {
      await lockUsers(tx, { ids: [userId] });
      if ((await gamesAlone(tx, { userId, now: new Date() })).length > limits.soloMatches)
        throw new Refusal("limit_reached", "too many of your games are running");
      await further?.(tx, matchId);
    });

    // The oldest game that was left open makes room, but only once the new one has begun.
    const unfinished = await gamesAlone(sql, { userId, now: new Date() });
    for (const { id } of unfinished.slice(limits.soloMatches)) await matches.withdraw(id, userId);
    return match;
  }
}
