import type { Random } from "@taoyuan/game";
import type { Bank, Form, Question } from "./questions/index.ts";

/** Deals a bank's questions in random order. None comes again until all have been asked, nor twice in a row. */
export class Deck {
  readonly #bank: Bank;
  readonly #form: Form;
  readonly #entries: readonly number[];
  readonly #random: Random;
  #pile: number[];
  #lastKey: string | undefined;

  /** It carries on after the questions whose keys are `dealt`. */
  constructor(bank: Bank, form: Form, entries: readonly number[], random: Random, dealt: string[] = []) {
    this.#bank = bank;
    this.#form = form;
    this.#entries = entries;
    this.#random = random;
    const thisPass = new Set(dealt.slice(dealt.length - (dealt.length % entries.length)));
    this.#pile = random.shuffled(entries.filter((entry) => !thisPass.has(bank.key(entry))));
    this.#lastKey = dealt.at(-1);
  }

  /** Null if there are no entries. */
  deal(): Question | null {
    if (!this.#pile.length) this.#pile = this.#random.shuffled(this.#entries);
    const top = this.#pile.at(-1);
    if (top !== undefined && this.#bank.key(top) === this.#lastKey) this.#pile.reverse();
    const entry = this.#pile.pop();
    if (entry === undefined) return null;
    this.#lastKey = this.#bank.key(entry);
    return this.#bank.question(entry, this.#form, this.#random);
  }
}
