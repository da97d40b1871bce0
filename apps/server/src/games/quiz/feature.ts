import { Refusal, type RouteKey, type Seat } from "@taoyuan/protocol";
import { boardOf, type LiveOptions, type RunOptions } from "@taoyuan/protocol/quiz";
import { createQuiz, type QuizTypes } from "@taoyuan/quiz";
import type { HostedGame } from "../../matches/hosted-game.ts";
import { screenPassage } from "../../passages/stored.ts";
import type { CorrectionListener } from "../../wordlists/revisions.ts";
import { screenList } from "../../wordlists/screening.ts";
import type { GameFeature, GameServices } from "../game-feature.ts";
import { library } from "./banks.ts";
import { Books } from "./book.ts";
import { Corrections } from "./corrections.ts";
import { inWorker } from "./in-worker.ts";
import { Mistakes } from "./mistakes.ts";
import { pastRounds } from "./rounds.ts";
import { Shelf } from "./shelf.ts";

const reasons = {
  needsTable: { zh: "同场竞答需要开一桌", en: "A live round needs a table" },
  hostLeft: { zh: "主持人已离开，等他回来才能再开一轮", en: "The host has left, and no round starts without them" },
  playedAlone: { zh: "这种玩法只能独自进行，不能开桌", en: "This is played alone, not at a table" },
  nothingToAsk: { zh: "所选范围里没有适合这种题型的内容", en: "Nothing in that range suits this form of question" },
  nothingInUnit: {
    zh: "词表里没有这个单元，或其中没有适合这种题型的内容",
    en: "The list has no such unit, or nothing in it suits this form of question",
  },
  nothingDue: { zh: "今天没有要复习的错题", en: "Nothing is due for review today" },
};

type QuizRoute = Extract<RouteKey, `${string} /quiz/${string}`>;

/** A quiz for one player, on a bank that whoever sets it may use. */
export type SetQuiz = (options: RunOptions, setterId: string | null) => Promise<QuizTypes["config"]>;

type Homework = { setQuiz: SetQuiz; mayUseBank(bank: string, userId: string): Promise<boolean> };

export function quizFeature({
  platform,
  switches,
}: GameServices): GameFeature<QuizRoute> & { homework: Homework; onListCorrected: CorrectionListener } {
  const shelf = new Shelf(platform);
  const mistakes = new Mistakes(platform);
  const corrections = new Corrections(platform, switches, shelf);
  const books = new Books(platform, mistakes, corrections, shelf);
  const lookUps = platform.rates.define("quiz-range", { times: 60, seconds: 60 });

  async function review(userId: string): Promise<QuizTypes["config"]> {
    const items = await books.review(userId);
    if (!items.length) throw new Refusal("not_found", reasons.nothingDue);
    return { mode: "review", material: null, board: null, paper: { items, reserve: null } };
  }

  async function quiz(
    options: RunOptions | LiveOptions,
    userId: string | null,
    hostSeat: Seat,
    forOthers = options.challenge === "live",
  ): Promise<QuizTypes["config"]> {
    const bank = await shelf.find(options.bank, userId);
    const source = await shelf.read(bank);
    // A live round or homework shows even a private list to others.
    if (forOthers && source.parts) await screenList(switches, bank.name.en, source.parts);
    if (forOthers && source.poems) screenPassage(switches, bank.name.en, source.poems);
    const keys = options.keys && (await shelf.respell(bank, options.keys));
    const paper = await inWorker(platform, "paper", source, { ...options, keys }, platform.chance.dealSeed());
    if (!paper) throw new Refusal("invalid_request", options.unit ? reasons.nothingInUnit : reasons.nothingToAsk);
    const common = { paper, material: { name: bank.name, form: options.form, unit: options.unit } };
    if (options.challenge === "live") {
      const host = { seat: hostSeat, plays: options.hostPlays };
      return { ...common, mode: "live", seconds: options.seconds, host };
    }
    const { challenge, from = 1, to = Number.POSITIVE_INFINITY } = options;
    const whole = bank.builtIn !== null && !options.pieces && !options.keys && from === 1 && to >= bank.builtIn.size;
    const board = whole && !forOthers && challenge !== "practice" ? boardOf({ ...options, challenge }) : null;
    return { ...common, mode: challenge, board };
  }

  const hosted: HostedGame<QuizTypes> = {
    game: createQuiz(library),
    confidential: true,
    async prepare(options, seating) {
      const { atTable, entrants, host } = seating;
      const userId = entrants[host]?.userId;
      if (!userId) throw new Refusal("not_ready", reasons.hostLeft);
      if (atTable !== (options.challenge === "live")) {
        throw new Refusal("invalid_request", atTable ? reasons.playedAlone : reasons.needsTable);
      }
      const config = await (options.challenge === "review" ? review(userId) : quiz(options, userId, host));
      return { config, private: true };
    },
  };

  return {
    hosted,
    homework: {
      setQuiz: (options, setterId) => quiz(options, setterId, 0, true),
      mayUseBank: (bank, userId) =>
        shelf.find(bank, userId).then(Boolean, (error) => (error instanceof Refusal ? false : Promise.reject(error))),
    },
    onResult: mistakes.onResult,
    onListCorrected: corrections.spread,
    exporters: { bookOfMistakes: (userId) => books.exportAll(userId) },
    handlers: {
      "GET /quiz/banks": ({ caller }) => shelf.menu(caller?.id ?? null),
      "GET /quiz/banks/:id": async ({ params, caller }) =>
        shelf.describe(await shelf.find(params.id, caller?.id ?? null)),
      async "GET /quiz/banks/:id/range"({ params, query, caller, address }) {
        await lookUps.spend(caller?.id ?? address);
        const bank = await shelf.find(params.id, caller?.id ?? null);
        return inWorker(platform, "range", await shelf.read(bank), query);
      },
      async "GET /quiz/banks/:id/pieces"({ params, caller, address }) {
        await lookUps.spend(caller?.id ?? address);
        const { id, passage } = await shelf.find(params.id, caller?.id ?? null);
        return { pieces: await inWorker(platform, "pieces", id, passage?.poems) };
      },
      "GET /quiz/rounds": ({ query, caller }) => pastRounds(platform.sql, caller.id, query.page),
      "GET /quiz/book": ({ query, caller }) => books.page(caller.id, query.page),
      async "DELETE /quiz/book/:id"({ params, caller }) {
        await books.remove(caller.id, params.id);
        return {};
      },
    },
  };
}
