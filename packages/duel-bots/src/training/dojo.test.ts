import { openGame, randomAction } from "@taoyuan/duel";
import { rules } from "@taoyuan/duel-packs/testing";
import { Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { DUELLING_WIDTHS, DuellingWeights } from "../learnt/duelling-weights.ts";
import { Instinct } from "../learnt/instinct.ts";
import weights from "../learnt/weights.json" with { type: "json" };
import { beliefsIn, playOutTurn, turnKey } from "../master/playing-on.ts";
import { duellingStyle } from "../master/shipped.ts";
import { normalChoice } from "../normal.ts";
import { configFor } from "../simulate.ts";
import { correct } from "./correction.ts";
import { Dojo, DojoProgress } from "./dojo.ts";
import { Learner } from "./learner.ts";

const config = configFor(rules, "single", undefined, { packs: ["standard"] });
const stored = (data) => JSON.parse(JSON.stringify(data));

test("sparring that is stopped and taken up again ends with the same weights, and another seed with others", () => {
  const games = [config, config];
  const from = (seed) => new Dojo(rules, { ...weights, made: { ...weights.made, seed } });
  const [whole, first, other] = ["a", "a", "b"].map(from);
  for (const dojo of [whole, first, other]) dojo.round(games);
  const second = new Dojo(rules, DojoProgress.parse(stored(first.progress())));
  for (const dojo of [whole, second, other]) dojo.round(games);
  expect(whole.made.positions).toBeGreaterThan(0);
  expect(DuellingWeights.parse(stored(second.weights()))).toEqual(whole.weights());
  expect(other.weights().tables).not.toEqual(whole.weights().tables);
});

test("comparisons teach the instinct that an answer is good in one scene and bad in another", () => {
  const learner = (name, scatter) => new Learner(DUELLING_WIDTHS[name], { rate: 0.05, inertia: 1, scatter });
  const learners = { scenes: learner("scenes", 0.3), moves: learner("moves") };
  const instinct = new Instinct({ scenes: learners.scenes.table, moves: learners.moves.table });
  const gains = [0.1, -0.05];
  for (let step = 0; step < 600; step++) {
    const comparison = { scene: [step % 2], tried: [7, 9], taken: [8, 9], expected: -0.02, stake: 0.5 };
    correct(instinct, learners, { ...comparison, gain: 0.5 * gains[step % 2] });
  }
  for (const [scene, gain] of gains.entries()) {
    instinct.read([scene]);
    expect(-0.02 + instinct.rate([7, 9]) - instinct.rate([8, 9])).toBeCloseTo(gain, 2);
  }
});

test("the shipped instinct beats the rules of thumb with no search", () => {
  const { choose } = duellingStyle();
  let lead = 0;
  for (let game = 0; game < 600; game++) {
    const [side, random] = [game % 2, Random.fromText(Math.floor(game / 2))];
    const session = openGame(rules, config, random.fork());
    const { duel } = session;
    while (duel.phase === null) {
      const [seat] = session.waiting;
      session.answer(seat, randomAction(session.prompt(seat), random));
    }
    const policy = (mind, prompt) => (mind.me.seat === side ? choose : normalChoice)(mind, prompt);
    while (!duel.outcome) playOutTurn(session, turnKey(duel), beliefsIn(duel), random, policy);
    for (const winner of duel.outcome.winners) lead += winner === side ? 1 : -1;
  }
  // Twice the standard error of two equals.
  expect(lead).toBeGreaterThan(49);
});
