import { type Choice, type Config, type Duel, DuelMatch, type DuelTypes, type Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { duelBots } from "@taoyuan/duel-bots";
import { type Bot, eventsFor, Random, type Told } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { Event, Prompt } from "@taoyuan/protocol/duel";
import { isTurnSpent, LEARNER, RIVAL, RIVAL_LEVEL } from "../board.ts";

/** A board's match against the bot that the hall seats there. */
export class Practice {
  readonly #rules: Ruleset;
  readonly #seed: string | number;
  readonly #match: DuelMatch;
  readonly #told: Told<Event>[];
  readonly #bots: { bot: Bot<DuelTypes>; seen: number }[] = [];

  constructor(rules: Ruleset, config: Config, seed: string | number = 1) {
    this.#rules = rules;
    this.#seed = seed;
    this.#match = new DuelMatch(rules, Random.fromText(String(seed)));
    this.#told = this.#match.apply({ type: "start", at: 0, config, bots: [null, RIVAL_LEVEL] });
  }

  get state(): Duel {
    return this.#match.session.duel;
  }

  get waiting(): readonly Seat[] {
    return this.#match.session.waiting;
  }

  prompt(seat: Seat): Prompt {
    return sure(this.#match.prompt(seat));
  }

  events(): Event[] {
    return eventsFor(this.#told, LEARNER);
  }

  act(seat: Seat, choice: Choice): void {
    const action = { ...choice, prompt: this.prompt(seat).id };
    this.#told.push(...this.#match.apply({ type: "act", at: 0, seat, action }));
  }

  /** The bot answers for either seat. */
  botActs(seat: Seat): void {
    this.#bots[seat] ??= {
      bot: duelBots(this.#rules).create(RIVAL_LEVEL, seat, Random.fromText(`rival ${this.#seed}`)),
      seen: 0,
    };
    const player = this.#bots[seat];
    for (const event of eventsFor(this.#told.slice(player.seen), seat)) player.bot.see(event);
    player.seen = this.#told.length;
    this.act(seat, sure(player.bot.decide(this.prompt(seat))).action);
  }

  /** The bot plays until the learner is asked. Null once the match is over. */
  nextPrompt(): Prompt | null {
    while (this.waiting.includes(RIVAL)) this.botActs(RIVAL);
    return this.#match.prompt(LEARNER);
  }

  isWon(): boolean {
    return this.state.outcome?.winners.includes(LEARNER) ?? false;
  }

  isSolved(): boolean {
    return this.isWon() && !isTurnSpent(this.events());
  }
}
