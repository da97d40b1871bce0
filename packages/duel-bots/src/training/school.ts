// Training, round by round. A round depends only on the seed and on the rounds before it, so a run that is stopped and
// taken up again ends with the same weights.
import type { Config, Ruleset } from "@taoyuan/duel";
import { Random } from "@taoyuan/game";
import { z } from "zod";
import { CAMP_BIAS, Evaluation, type TableName } from "../learnt/evaluation.ts";
import { ALIVE } from "../learnt/layout.ts";
import { eachTable, Weights, WIDTHS } from "../learnt/weights.ts";
import { Learner, type Pace, SavedLearner } from "./learner.ts";
import { learnFrom } from "./lesson.ts";
import { selfPlay } from "./self-play.ts";

const PACES: Record<TableName, Pace> = {
  seats: { rate: 0.02, inertia: 0.03 },
  camps: { rate: 0.04, inertia: 0.05 },
  score: { rate: 0.04, inertia: 0.5 },
};
/** A row with no weight as large as this is not worth its bytes. */
const SLIGHT = 0.005;

export const Progress = z.object({ made: Weights.shape.made, learners: z.object(eachTable(() => SavedLearner)) });
export type Progress = z.infer<typeof Progress>;

export class School {
  readonly #rules: Ruleset;
  readonly #learners = eachTable((name) => new Learner(WIDTHS[name], PACES[name]));
  readonly #evaluation = new Evaluation(eachTable((name) => this.#learners[name].table));
  readonly made: Weights["made"];

  /** It starts from a seed, or goes on from where another stopped. */
  constructor(rules: Ruleset, from: string | Progress) {
    this.#rules = rules;
    this.made = typeof from === "string" ? { seed: from, rounds: 0, games: 0, positions: 0 } : { ...from.made };
    if (typeof from === "string") this.#scatter(Random.fromText(from));
    else eachTable((name) => this.#learners[name].restore(from.learners[name]));
  }

  /** Units that start alike would stay alike. */
  #scatter(random: Random): void {
    const fill = (name: TableName, key: number, least: number, most: number): void => {
      const { table } = this.#learners[name];
      const start = table.open(key);
      for (let at = 0; at < table.width; at++)
        table.weights[start + at] = least + ((most - least) * random.below(1000)) / 1000;
    };
    fill("seats", ALIVE, 0, 0.3);
    for (let key = 0; key <= CAMP_BIAS; key++) fill("camps", key, -0.25, 0.25);
    fill("score", 0, -0.4, 0.4);
  }

  /** Gives the mean squared miss of these games' results, before learning from them. A coin misses by 0.25. */
  round(games: Config[]): number {
    const { made } = this;
    const random = Random.fromText(`${made.seed} ${made.rounds}`);
    const played = games.map((config) => selfPlay(this.#rules, config, this.#evaluation, random.fork()));
    const judged = random.shuffled(played.flatMap((game) => game.judged));
    for (const one of judged) learnFrom(this.#evaluation, this.#learners, one);

    made.rounds++;
    made.games += games.length;
    made.positions += judged.length;
    eachTable((name) => this.#learners[name].endRound(made.rounds));
    return played.reduce((sum, { miss }) => sum + miss, 0) / games.length;
  }

  progress(): Progress {
    return { made: { ...this.made }, learners: eachTable((name) => this.#learners[name].save()) };
  }

  weights(): Weights {
    return { made: { ...this.made }, tables: eachTable((name) => this.#learners[name].averaged().pack(SLIGHT)) };
  }
}
