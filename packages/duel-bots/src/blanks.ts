// The unknown cards of one hidden hand. Each has the clues that its holder has given since they got it. Nobody sees
// whether a card that is played was an old one or a new, so several readings of what is left are kept.
import type { Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { CardId } from "@taoyuan/protocol/duel";
import { oddsOf } from "./learnt/habits.ts";

const MOST_READINGS = 8;

export type Blank = readonly string[];

export interface HandReading {
  chance: number;
  /** Oldest first. */
  blanks: Blank[];
}

const NONE: HandReading[] = [{ chance: 1, blanks: [] }];

type Change = (readings: HandReading[]) => HandReading[];

export class Blanks {
  readonly #rules: Ruleset;
  #readings = NONE;
  /** Only a search asks for readings, so the work waits until one does. */
  #changes: Change[] = [];
  #count = 0;

  constructor(rules: Ruleset) {
    this.#rules = rules;
  }

  /** Likeliest first. Their chances add up to 1. */
  readings(): HandReading[] {
    for (const change of this.#changes.splice(0)) this.#readings = change(this.#readings);
    return this.#readings;
  }

  add(count: number): void {
    this.#count += count;
    if (count > 0) this.#inEach((blanks) => [...blanks, ...Array<Blank>(count).fill([])]);
  }

  note(clue: string): void {
    this.#inEach((blanks) => blanks.map((blank) => (blank.includes(clue) ? blank : [...blank, clue])));
  }

  /** One of them leaves the hand: as this card, or unseen. */
  remove(card?: CardId): void {
    if (--this.#count <= 0) {
      [this.#count, this.#changes, this.#readings] = [0, [], NONE];
      return;
    }
    this.#changes.push((readings) => {
      // An older card has every clue of a newer, so their number says which they are.
      const odds: number[] = [];
      const likelihood = (blank: Blank): number => {
        odds[blank.length] ??= card === undefined ? 1 : oddsOf(this.#rules, blank, card);
        return sure(odds[blank.length]);
      };
      const left = new Map<string, HandReading>();
      for (const { chance, blanks } of readings) {
        for (const [at, blank] of blanks.entries()) {
          const rest = blanks.toSpliced(at, 1);
          const key = rest.map((clues) => clues.length).join();
          left.set(key, { chance: (left.get(key)?.chance ?? 0) + chance * likelihood(blank), blanks: rest });
        }
      }
      const kept = [...left.values()].sort((one, other) => other.chance - one.chance).slice(0, MOST_READINGS);
      const total = kept.reduce((sum, { chance }) => sum + chance, 0);
      return kept.map(({ chance, blanks }) => ({ chance: chance / total, blanks }));
    });
  }

  #inEach(change: (blanks: Blank[]) => Blank[]): void {
    this.#changes.push((readings) => readings.map(({ chance, blanks }) => ({ chance, blanks: change(blanks) })));
  }
}
