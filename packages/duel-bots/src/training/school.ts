// Training, round by round. A round depends only on the seed and on the rounds before it, so a run that is stopped and
// taken up again ends with the same weights.
import type { Config, Ruleset } from "@taoyuan/duel";
import { Random } from "@taoyuan/game";
import { z } from "zod";
import { ALIVE, CAMP_BIAS } from "../learnt/evaluation.ts";
import { eachTable, type Model, modelOf, type TableName, Weights, WIDTHS } from "../learnt/model.ts";
import { ANY_STATE } from "../learnt/policy.ts";
import { Learner, type Pace, SavedLearner } from "./learner.ts";
import { learnEvaluation, learnPolicy } from "./lessons.ts";
import { selfPlay } from "./self-play.ts";

const PACES: Record<TableName, Pace> = {
  seats: { rate: 0.025, inertia: 0.03 },
  camps: { rate: 0.04, inertia: 0.05 },
  score: { rate: 0.04, inertia: 0.5 },
  states: { rate: 0.06, inertia: 1e-3 },
  moves: { rate: 0.06, inertia: 0.01 },
};
/** A row with no weight as large as this is not worth its bytes. */
const SLIGHT = 0.02;

export interface Syllabus {
  /** The games of one round. */
  games: Config[];
  /** So many rounds teach only the evaluation, since the policy can learn nothing from a poor one. */
  warmUp: number;
  /** The chance that the answers at a play prompt are tried out, at a table of two. */
  curiosity: number;
}

export const Progress = z.object({ made: Weights.shape.made, learners: z.object(eachTable(() => SavedLearner)) });
export type Progress = z.infer<typeof Progress>;

export interface Report {
  /** The mean squared miss of the results by the evaluation, before it has learnt from them. A coin misses by 0.25. */
  miss: number;
  /** What the policy's answers gained over those by rules of thumb, before it has learnt from them, in chance a decision. */
  gain: number;
}

export class School {
  readonly #rules: Ruleset;
  readonly #learners = eachTable((name) => new Learner(WIDTHS[name], PACES[name]));
  readonly #model: Model = modelOf(eachTable((name) => this.#learners[name].table));
  readonly made: Weights["made"];

  constructor(rules: Ruleset, from: string | Progress) {
    this.#rules = rules;
    this.made = typeof from === "string" ? { seed: from, rounds: 0, games: 0, decisions: 0 } : { ...from.made };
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
    fill("states", ANY_STATE, 0, 0.3);
  }

  round({ games, warmUp, curiosity }: Syllabus): Report {
    const { made } = this;
    const random = Random.fromText(`${made.seed} ${made.rounds}`);
    const played = games.map((config) =>
      selfPlay(
        this.#rules,
        config,
        this.#model,
        made.rounds < warmUp ? 0 : (2 * curiosity) / config.seats,
        random.fork(),
      ),
    );
    const [judged, tried] = [played.flatMap((game) => game.judged), played.flatMap((game) => game.tried)];
    for (const one of random.shuffled(judged)) learnEvaluation(this.#model.evaluation, this.#learners, one);
    let gain = 0;
    for (const one of random.shuffled(tried)) gain += learnPolicy(this.#model.policy, this.#learners, one);

    made.rounds++;
    made.games += games.length;
    made.decisions += tried.length;
    eachTable((name) => this.#learners[name].endRound(made.rounds));
    return { miss: played.reduce((sum, { miss }) => sum + miss, 0) / judged.length, gain: gain / (tried.length || 1) };
  }

  progress(): Progress {
    return { made: { ...this.made }, learners: eachTable((name) => this.#learners[name].save()) };
  }

  weights(): Weights {
    return { made: { ...this.made }, tables: eachTable((name) => this.#learners[name].averaged().pack(SLIGHT)) };
  }
}
