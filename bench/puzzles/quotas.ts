// What keeps the puzzles varied.
import { LEARNER } from "../../packages/duel-lessons/src/index.ts";
import { skillsIn } from "../../packages/duel-lessons/src/mined/deeds.ts";
import { rules } from "../duel-rules.ts";
import type { Solved } from "./proving.ts";

/** A kind of likeness, and which puzzles of that kind are alike. */
export type Trait = [kind: "learner" | "rival" | "family" | "idea" | "short" | "plain", key?: string | number];

export class Quotas {
  readonly #most: Record<Trait[0], number>;
  readonly #taken = new Map<string, number>();

  /** `short` puzzles take two plays, and in `plain` ones no hero's skill comes in. */
  constructor(count: number) {
    this.#most = { learner: count / 32, rival: count / 40, family: 12, idea: 1, short: count / 5, plain: count * 0.4 };
  }

  haveRoom(...traits: Trait[]): boolean {
    return traits.every((trait) => (this.#taken.get(trait.join()) ?? 0) < this.#most[trait[0]]);
  }

  take(...traits: Trait[]): void {
    for (const trait of traits) this.#taken.set(trait.join(), (this.#taken.get(trait.join()) ?? 0) + 1);
  }
}

/** Its idea is the cards that the learner uses and the skills that come in, in any order, with every Slash alike. */
export function traitsOf({ win, steps }: Solved): Trait[] {
  const events = steps.flat();
  const skills = events.flatMap(skillsIn);
  const cards = events.flatMap((event) =>
    event.type === "used" && event.seat === LEARNER ? event.card.replace(/.*_slash/, "slash") : [],
  );
  const traits: Trait[] = [["idea", [...cards, ...new Set(skills)].sort().join(" ")]];
  if (win.plays === 2) traits.push(["short"]);
  if (skills.every((skill) => rules.kinds.has(skill))) traits.push(["plain"]);
  return traits;
}
