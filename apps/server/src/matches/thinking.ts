import { type Bot, type Decision, type Game, type GameTypes, type Prompt, Random } from "@taoyuan/game";
import type { BotLevel, GameId, Seat } from "@taoyuan/protocol";
import type { Platform } from "../platform/platform.ts";

/** Never goes back, and reads the same in every thread. */
const sharedNow = (): number => Number(process.hrtime.bigint()) / 1e6;

/** All that a bot gets: what its seat has seen, and what it is asked. */
export interface Question {
  game: GameId;
  addOns?: Game["addOns"];
  level: BotLevel;
  seat: Seat;
  events: GameTypes["event"][];
  prompt: Prompt;
}

/** `packs` are the folders of the host's own packs, which a thread loads for itself. */
export type TimedQuestion = Question & { seed: string; until: number | null; packs: string[] };

export const thinkingMsOf = ({ bots }: Game, level: BotLevel): number => bots?.thinkingMs?.[level] ?? 0;

export function createBot(game: Game, level: BotLevel, seat: Seat, events: Question["events"], seed: string): Bot {
  if (!game.bots) throw new Error(`${game.id} has no bots`);
  const bot = game.bots.create(level, seat, Random.fromSeed(seed));
  for (const event of events) bot.see(event);
  return bot;
}

/** The budget runs from now, so the wait for a free thread comes out of it: under load, bots think less. */
export function thinkInWorker(
  { workers, config, chance }: Platform,
  question: Question,
  budgetMs: number,
): Promise<Decision | null> {
  return workers.run<TimedQuestion, Decision | null>(`${question.game}-bot`, {
    ...question,
    packs: config.PACKS,
    seed: chance.botSeed(question.seat, question.events.length),
    until: chance.timed ? sharedNow() + budgetMs : null,
  });
}

/** What the worker of a game with searching bots does. Its file is named `<game>-bot.worker.ts`. */
export function think(game: Game, { level, seat, events, prompt, seed, until }: TimedQuestion): Decision | null {
  const budget = until === null ? undefined : { spent: () => sharedNow() >= until };
  return createBot(game, level, seat, events, seed).decide(prompt, budget);
}
