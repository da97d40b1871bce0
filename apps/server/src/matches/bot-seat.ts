import { type Bot, type Decision, eventsFor, type Game, type Prompt } from "@taoyuan/game";
import { type BotLevel, Refusal, type Seat } from "@taoyuan/protocol";
import type { Platform } from "../platform/platform.ts";
import type { AnyTold } from "./journal.ts";
import { createBot, type Question, thinkInWorker, thinkingMsOf } from "./thinking.ts";

interface Place {
  game: Game;
  matchId: string;
  seat: Seat;
  level: BotLevel;
  /** The share of its usual pause to keep. At 0 nobody is following the game, so it doesn't search either. */
  pace(): number;
  act(action: object): Promise<unknown>;
  /** Called if the match can't go on: not even a random answer is accepted, or the fault may be an add-on's. */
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
    const { game, matchId, pace, act, giveUp } = this.#place;
    const askedAt = performance.now();
    try {
      const share = pace();
      const decision = await this.#decide(prompt, level, share > 0);
      if (!decision || this.#answering !== prompt) return;
      // However fast, a pause outlasts a search, or it would tell whether the bot had a choice.
      const least = share > 0 ? thinkingMsOf(game, level) * 1.2 : 0;
      const pause = Math.min((Math.max(least, decision.pauseMs * share) * config.BOT_PACE) / 100, msLeft - 500);
      await new Promise((resolve) => {
        this.#timer = setTimeout(resolve, Math.max(0, askedAt + pause - performance.now()));
      });
      await act(decision.action);
    } catch (err) {
      const overtaken = err instanceof Refusal && err.code !== "illegal_action" && err.code !== "limit_reached";
      if (overtaken || this.#answering !== prompt) return;
      log.error({ err, match: matchId, level }, "a bot failed to answer");
      // An add-on that has failed once would do so at every question.
      if (level === "random" || game.addOns) giveUp();
      else await this.#answer(prompt, "random", 0);
    }
  }

  async #decide(prompt: Prompt, level: BotLevel, maySearch: boolean): Promise<Decision | null> {
    const { game, seat } = this.#place;
    const events = this.#events;
    if (maySearch && game.bots?.searches?.(level, prompt)) {
      const question = { game: game.id, addOns: game.addOns, level, seat, events, prompt };
      return thinkInWorker(this.#platform, question, thinkingMsOf(game, level));
    }
    const create = (): Bot => createBot(game, level, seat, events, this.#platform.chance.botSeed(seat, events.length));
    if (level !== this.#place.level) return create().decide(prompt);
    this.#bot ??= create();
    return this.#bot.decide(prompt, maySearch ? undefined : { spent: () => true });
  }
}
