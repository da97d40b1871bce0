// The second stage of training, between two heroes. The instinct learns which answers beat its own, the evaluation what
// positions are worth under its play, and each round plays by what the rounds before have learnt.
import { type Choice, type Config, type Ruleset, randomAction } from "@taoyuan/duel";
import { Random } from "@taoyuan/game";
import type { Prompt } from "@taoyuan/protocol/duel";
import { z } from "zod";
import {
  DUELLING_WIDTHS,
  type DuellingTableName,
  type DuellingWeights,
  eachDuellingTable,
} from "../learnt/duelling-weights.ts";
import { Table } from "../learnt/table.ts";
import { eachTable, Weights, WIDTHS } from "../learnt/weights.ts";
import { byInstinct } from "../master/style.ts";
import { bestBy } from "../picks.ts";
import { strengthOf } from "../strength.ts";
import { correct } from "./correction.ts";
import { Learner, type Pace, SavedLearner } from "./learner.ts";
import { learnFrom } from "./lesson.ts";
import { opened } from "./self-play.ts";
import { spar } from "./sparring.ts";

const PACES: Record<DuellingTableName, Pace> = {
  seats: { rate: 0.015, inertia: 0.3 },
  camps: { rate: 0.03, inertia: 3 },
  score: { rate: 0.03, inertia: 10 },
  scenes: { rate: 0.03, inertia: 100, scatter: 0.05 },
  moves: { rate: 0.03, inertia: 100 },
};
/** A row with no weight as large as this is not worth its bytes. */
const SLIGHT: Record<DuellingTableName, number> = { seats: 0.005, camps: 0, score: 0, scenes: 0, moves: 0.02 };
/** A comparison costs far more to make than to learn from. */
const PASSES = 2;
/** By how many points of win rate a pick misjudges each hero. Strong ones are met most, as in the hall, but all are met. */
const WHIM = 20;

export const DojoProgress = z.object({
  made: Weights.shape.made,
  learners: z.object(eachDuellingTable(() => SavedLearner)),
});
export type DojoProgress = z.infer<typeof DojoProgress>;

export class Dojo {
  readonly #rules: Ruleset;
  readonly #learners = eachDuellingTable((name) => new Learner(DUELLING_WIDTHS[name], PACES[name]));
  readonly #pupil = byInstinct(eachDuellingTable((name) => this.#learners[name].table));
  readonly made: Weights["made"];

  /** It starts from the weights of the first stage, with their seed, or goes on from where another stopped. */
  constructor(rules: Ruleset, from: Weights | DojoProgress) {
    this.#rules = rules;
    if ("learners" in from) {
      this.made = { ...from.made };
      eachDuellingTable((name) => this.#learners[name].restore(from.learners[name]));
    } else {
      this.made = { seed: from.made.seed, rounds: 0, games: 0, positions: 0 };
      eachTable((name) => this.#learners[name].adopt(Table.unpack(WIDTHS[name], from.tables[name])));
    }
  }

  /** Gives the mean squared miss of these games' results, before learning from them. A coin misses by 0.25. */
  round(games: Config[]): number {
    const { made } = this;
    const random = Random.fromText(`sparring ${made.seed} ${made.rounds}`);
    const style = byInstinct(eachDuellingTable((name) => this.#learners[name].averaged()));
    const bouts = games.map((config) => {
      const deal = random.below(2 ** 32);
      return spar(this.#rules, style, () => opened(this.#rules, config, Random.cheap(deal), pickWell), random.fork());
    });
    const judged = random.shuffled(bouts.flatMap((bout) => bout.judged));
    const compared = bouts.flatMap((bout) => bout.compared);
    for (const one of judged) learnFrom(this.#pupil.evaluation, this.#learners, one);
    for (let pass = 0; pass < PASSES; pass++)
      for (const one of random.shuffled(compared)) correct(this.#pupil.instinct, this.#learners, one);

    made.rounds++;
    made.games += games.length;
    made.positions += judged.length;
    eachDuellingTable((name) => this.#learners[name].endRound(made.rounds));
    return bouts.reduce((sum, { miss }) => sum + miss, 0) / games.length;
  }

  progress(): DojoProgress {
    return { made: { ...this.made }, learners: eachDuellingTable((name) => this.#learners[name].save()) };
  }

  weights(): DuellingWeights {
    const tables = eachDuellingTable((name) => this.#learners[name].averaged().pack(SLIGHT[name]));
    return { made: { ...this.made }, tables };
  }
}

function pickWell(prompt: Prompt, random: Random): Choice {
  if (prompt.kind !== "hero") return randomAction(prompt, random);
  return bestBy(prompt.options, ({ hero }) => strengthOf(hero, 2) + random.between(-WHIM, WHIM));
}
