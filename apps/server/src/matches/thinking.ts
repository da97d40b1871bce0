import { randomBytes } from "node:crypto";
import { type Bot, type Decision, type Game, type GameTypes, type Prompt, Random } from "@taoyuan/game";
import type { BotLevel, GameId, Seat } from "@taoyuan/protocol";
import type { Workers } from "../platform/workers.ts";

const BUDGET_MS = 300;

/** All that a bot gets: what its seat has seen, and what it is asked. */
export interface Question {
  game: GameId;
  level: BotLevel;
  seat: Seat;
  events: GameTypes["event"][];
  prompt: Prompt;
}

export type TimedQuestion = Question & { until: number };

export function createBot(game: Game, level: BotLevel, seat: Seat, events: Question["events"]): Bot {
  if (!game.bots) throw new Error(`${game.id} has no bots`);
  const bot = game.bots.create(level, seat, Random.fromSeed(randomBytes(32).toString("hex")));
  for (const event of events) bot.see(event);
  return bot;
}

/** The budget runs from now, so the wait for a free thread comes out of it: under load, bots think less. */
export function thinkInWorker(workers: Workers, question: Question): Promise<Decision | null> {
  return workers.run<TimedQuestion, Decision | null>(`${question.game}-bot`, {
    ...question,
    until: Date.now() + BUDGET_MS,
  });
}

/** What the worker of a game with searching bots does. Its file is named `<game>-bot.worker.ts`. */
export function think(game: Game, { level, seat, events, prompt, until }: TimedQuestion): Decision | null {
  return createBot(game, level, seat, events).decide(prompt, { spent: () => Date.now() >= until });
}
