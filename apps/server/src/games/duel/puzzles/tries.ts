import { optionsFor, PUZZLE_ORIGIN, RIVAL_LEVEL } from "@taoyuan/duel-lessons";
import type { MinedPuzzle } from "@taoyuan/duel-lessons/mined";
import { Random } from "@taoyuan/game";
import { Refusal } from "@taoyuan/protocol";
import type { CardInfo } from "@taoyuan/protocol/duel";
import type { PuzzleTry } from "../../../generated/client.ts";
import type { Alone } from "../../../launch/alone.ts";
import type { Common } from "../../../matches/hosted-game.ts";
import type { Matches } from "../../../matches/matches.ts";
import type { Sql } from "../../../platform/database/sql.ts";
import type { Platform } from "../../../platform/platform.ts";
import { DailyPuzzle } from "../../daily.ts";
import { pickPuzzle } from "./picking.ts";
import { PUZZLES, puzzleOfDay } from "./shelf.ts";
import { claimTry } from "./statements.ts";

/** The `day` of a try that the rating picked. */
const NO_DAY = "";

const NO_HINT = { zh: "每日残局没有提示", en: "The daily puzzle has no hint" };
const NONE_LEFT = { zh: "所有残局你都做过了", en: "You have tried every puzzle" };

export interface TriesNeeds {
  platform: Platform;
  alone: Alone;
  matches: Matches;
}

/** Starts the tries that count. Each is a private match, with no advice and no stand-in. */
export class Tries {
  readonly #needs: TriesNeeds;
  readonly #cards: CardInfo[];
  readonly #daily: DailyPuzzle;

  constructor(needs: TriesNeeds, cards: CardInfo[]) {
    this.#needs = needs;
    this.#cards = cards;
    this.#daily = new DailyPuzzle(needs.platform, "duel", (day) => day);
  }

  current(userId: string): Promise<PuzzleTry | null> {
    return this.#needs.platform.db.puzzleTry.findFirst({ where: { userId, day: NO_DAY, outcome: null } });
  }

  ofDay(userId: string, day: string): Promise<PuzzleTry | null> {
    return this.#needs.platform.db.puzzleTry.findFirst({ where: { userId, day } });
  }

  async inMatch(userId: string, matchId: string): Promise<PuzzleTry> {
    const attempt = await this.#needs.platform.db.puzzleTry.findFirst({ where: { userId, matchId } });
    if (!attempt) throw new Refusal("not_found");
    return attempt;
  }

  /** A puzzle stays the account's until it has counted, so there is no skipping one. */
  async startNext(userId: string): Promise<PuzzleTry> {
    const { db, calendar, chance } = this.#needs.platform;
    const current = await this.current(userId);
    if (current?.matchId) return current;
    const todays = puzzleOfDay(calendar.day(Date.now())).id;
    const kept = current && current.puzzle !== todays ? PUZZLES.get(current.puzzle) : undefined;
    if (current && !kept)
      await db.puzzleTry.deleteMany({ where: { userId, puzzle: current.puzzle, day: NO_DAY, matchId: null } });
    const puzzle = kept ?? (await pickPuzzle(db, userId, todays, Random.fromSeed(chance.dealSeed())));
    if (!puzzle) throw new Refusal("limit_reached", NONE_LEFT);
    return this.#start(userId, puzzle, NO_DAY, () => this.current(userId));
  }

  async startDaily(userId: string): Promise<PuzzleTry> {
    const { day, common } = await this.#daily.deal();
    const own = (): Promise<PuzzleTry | null> => this.ofDay(userId, day);
    return (await own()) ?? this.#start(userId, puzzleOfDay(day), day, own, common);
  }

  async takeHint(userId: string, matchId: string): Promise<PuzzleTry> {
    if ((await this.inMatch(userId, matchId)).day !== NO_DAY) throw new Refusal("forbidden", NO_HINT);
    return this.#note(userId, matchId, { hinted: true });
  }

  async surrender(userId: string, matchId: string): Promise<void> {
    await this.#note(userId, matchId, { surrendered: true });
    await this.#needs.matches.withdraw(matchId, userId);
  }

  /** Changes nothing in a try that is over. */
  async #note(userId: string, matchId: string, data: { hinted: true } | { surrendered: true }): Promise<PuzzleTry> {
    await this.#needs.platform.db.puzzleTry.updateMany({ where: { userId, matchId, outcome: null }, data });
    return this.inMatch(userId, matchId);
  }

  /** Of two starts at once, the later gets the try of the earlier, which `taken` finds. */
  async #start(
    userId: string,
    { id: puzzle, board }: MinedPuzzle,
    day: string,
    taken: () => Promise<PuzzleTry | null>,
    common?: Common,
  ): Promise<PuzzleTry> {
    async function claim(tx: Sql, matchId: string): Promise<void> {
      if ((await claimTry(tx, { userId, puzzle, day, matchId })).length === 0) throw new Refusal("already_played");
    }
    try {
      const options = optionsFor(board, this.#cards);
      const match = await this.#needs.alone.launch(userId, "duel", options, RIVAL_LEVEL, {
        origin: { kind: PUZZLE_ORIGIN, id: puzzle },
        closed: { private: true, common },
        claim,
      });
      return await this.inMatch(userId, match);
    } catch (error) {
      const earlier = error instanceof Refusal && error.code === "already_played" && (await taken());
      if (earlier) return earlier;
      throw error;
    }
  }
}
