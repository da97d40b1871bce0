import { type Input, Random, type Told } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { Action, Event, OptionsInput, Prompt } from "@taoyuan/protocol/duel";
import { resolveConfig } from "../config.ts";
import type { Ruleset } from "../engine/content.ts";
import type { Duel } from "../engine/duel.ts";
import { sure } from "../engine/flow.ts";
import { DuelMatch, type DuelTypes } from "../match.ts";
import { optionsUnder } from "../options.ts";
import { randomAction } from "../random-action.ts";

/** One game to play. `featuring` names heroes who are offered first, and always picked. */
export interface Trial {
  options: OptionsInput;
  seed: string;
  featuring?: string[];
}

export type Step = { person: Seat; action: Action };

export function check(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

/** A match in which everyone answers at random. */
export class RandomTable {
  readonly match: DuelMatch;
  readonly opening: Told<Event>[];
  readonly #random: Random;
  readonly #featuring: string[];

  constructor(rules: Ruleset, { options, seed, featuring = [] }: Trial) {
    const config = resolveConfig(rules, optionsUnder(rules).parse(options));
    const featured = featuring.filter((hero) => config.heroes.includes(hero));
    if (featured.length > 0) config.owned = config.owned.map(() => featured);
    this.#featuring = featured;
    this.#random = Random.fromText(`answers ${seed}`);
    this.match = new DuelMatch(rules, Random.fromText(seed));
    const start: Input<DuelTypes> = { type: "start", at: 0, config, bots: [] };
    this.opening = this.match.apply(start);
  }

  get state(): Duel {
    return this.match.session.duel;
  }

  prompt(person: Seat): Prompt {
    return sure(this.match.prompt(person));
  }

  /** A legal answer, not yet given. */
  next(): Step {
    const person = this.match.people.at(this.#random.pick(this.match.session.waiting));
    const prompt = this.prompt(person);
    const wanted = prompt.options.find(({ hero, gains }) => hero && !gains && this.#featuring.includes(hero));
    return { person, action: wanted ? { prompt: prompt.id, option: wanted.id } : randomAction(prompt, this.#random) };
  }

  apply({ person, action }: Step): Told<Event>[] {
    return this.match.apply({ type: "act", at: 0, seat: person, action });
  }

  /** Whether a person, or null for a spectator, has a right to see a seat's hand. */
  seesHand(person: Seat | null, seat: Seat): boolean {
    const { state } = this;
    const owner = state.at(seat);
    return this.seatsOf(person).some(
      (own) => own === seat || (state.at(own).alive && state.mode.seesHand?.(state.at(own), owner)),
    );
  }

  seatsOf(person: Seat | null): Seat[] {
    return person === null ? [] : this.match.people.seatsOf(person);
  }
}
