import { type Bot, type Decision, eventsFor, type Game, type Prompt } from "@taoyuan/game";
import { type BotLevel, Refusal, type Seat } from "@taoyuan/protocol";
import type { Platform } from "../platform/platform.ts";
import type { AnyTold } from "./journal.ts";
import { createBot, type Question, thinkInWorker } from "./thinking.ts";

interface Place {
  game: Game;
  matchId: string;
  seat: Seat;
  level: BotLevel;
  act(action: object): Promise<unknown>;
  /** Called if not even a random answer is accepted, since the match could not go on. */
  giveUp(): void;
}

/** A bot at its seat. It gets the seat's events and prompts as a person would, and answers at a person's pace. */
export class BotSeat {
  readonly #platform: Platform;
  readonly #place: Place;
  readonly #events: Question["events"] = [];
  #bot: Bot | null = null;
  #answering: Prompt | null = null;
  #timer: NodeJS.Timeout | undefined;

  constructor(platform: Platform, place: Place) {
    this.#platform = platform;
    this.#place = place;
  }

  see(told: AnyTold[]): void {
    for (const event of eventsFor(told, this.#place.seat)) {
      this.#events.push(event);
      try {
        this.#bot?.see(event);
      } catch {
        this.#bot = null; // the fault comes back, and is dealt with, when it next decides
      }
    }
  }

  /** Null stops it. `msLeft` is the time on the prompt's clock. */
  ask(prompt: Prompt | null, msLeft = Number.POSITIVE_INFINITY): void {
    if (prompt?.id === this.#answering?.id) return;
    clearTimeout(this.#timer);
    this.#answering = prompt;
    // Later, so that thinking never holds up the update that people wait for.
    if (prompt) this.#timer = setTimeout(() => this.#answer(prompt, this.#place.level, msLeft), 0);
  }

  async #answer(prompt: Prompt, level: BotLevel, msLeft: number): Promise<void> {
    const { config, log } = this.#platform;
    const { matchId, act, giveUp } = this.#place;
    const askedAt = Date.now();
    try {
      const decision = await this.#decide(prompt, level);
      if (!decision || this.#answering !== prompt) return;
      const pause = Math.min((decision.pauseMs * config.BOT_PACE) / 100, msLeft - 500);
      await new Promise((resolve) => {
        this.#timer = setTimeout(resolve, Math.max(0, askedAt + pause - Date.now()));
      });
      await act(decision.action);
    } catch (err) {
      const overtaken = err instanceof Refusal && err.code !== "illegal_action";
      if (overtaken || this.#answering !== prompt) return;
      log.error({ err, match: matchId, level }, "a bot failed to answer");
      if (level === "random") giveUp();
      else await this.#answer(prompt, "random", 0);
    }
  }

  async #decide(prompt: Prompt, level: BotLevel): Promise<Decision | null> {
    const { game, seat } = this.#place;
    const events = this.#events;
    if (game.bots?.searches?.(level, prompt)) {
      return thinkInWorker(this.#platform.workers, { game: game.id, level, seat, events, prompt });
    }
    if (level !== this.#place.level) return createBot(game, level, seat, events).decide(prompt);
    this.#bot ??= createBot(game, level, seat, events);
    return this.#bot.decide(prompt);
  }
}
