import { CLASSIC_DECK, openWith } from "@taoyuan/duel";
import { rules } from "@taoyuan/duel-packs/testing";
import { Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { DUELLING_WIDTHS, DuellingWeights } from "../learnt/duelling-weights.ts";
import { Instinct } from "../learnt/instinct.ts";
import weights from "../learnt/weights.json" with { type: "json" };
import { beliefsIn, chanceAt, playOutTurn, turnKey } from "../master/playing-on.ts";
import { duellingStyle, generalStyle } from "../master/shipped.ts";
import { normalChoice } from "../normal.ts";
import { configFor } from "../simulate.ts";
import { correct } from "./correction.ts";
import { Dojo, DojoProgress } from "./dojo.ts";
import { Learner } from "./learner.ts";
import { opened } from "./self-play.ts";
import { spar } from "./sparring.ts";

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
    const session = opened(rules, config, random);
    const { duel } = session;
    const policy = (mind, prompt) => (mind.me.seat === side ? choose : normalChoice)(mind, prompt);
    while (!duel.outcome) playOutTurn(session, turnKey(duel), beliefsIn(duel), random, policy);
    for (const winner of duel.outcome.winners) lead += winner === side ? 1 : -1;
  }
  // Twice the standard error of two equals.
  expect(lead).toBeGreaterThan(49);
});

const facingGuanYu = (hero, deal) => {
  const random = Random.cheap(deal);
  const table = { mode: "single", first: deal % 2, deck: random.shuffled(CLASSIC_DECK), pool: [] };
  return openWith(rules, table, [{ hero }, { hero: "guan_yu" }], random);
};

test("a turn that begins with an extra play phase keeps its own phases in sparring", () => {
  const style = duellingStyle();
  const late = [];
  function layoutOf(duel) {
    if (duel.round > 2) late.push(duel.at(0).hand.length + duel.at(0).equipment.length);
    return style.layoutOf(duel);
  }
  const phases = new Set();
  function choose(mind, prompt) {
    if (prompt.kind === "play" && mind.duel.turn === 0) phases.add(mind.duel.isInExtraPhase ? "extra" : "own");
    return style.choose(mind, prompt);
  }
  for (let deal = 0; deal < 8; deal++)
    spar(rules, { ...style, choose, layoutOf }, () => facingGuanYu("liao_hua", deal), Random.cheap(deal));
  expect(phases).toEqual(new Set(["extra", "own"]));
  // Without his draws he would have run out of cards.
  expect(late.reduce((sum, count) => sum + count) / late.length).toBeGreaterThan(2.5);
});

test("the two evaluations roughly agree on every hero's opening", () => {
  const apart = [...rules.heroes.values()].flatMap(({ id, boss, needsCompany }) => {
    if (boss || needsCompany || id === "guan_yu") return [];
    let gap = 0;
    for (let deal = 0; deal < 6; deal++) {
      const session = facingGuanYu(id, deal);
      playOutTurn(session, -1, beliefsIn(session.duel), Random.cheap(deal), normalChoice);
      gap += (chanceAt(duellingStyle(), session.duel, 0) - chanceAt(generalStyle(), session.duel, 0)) / 6;
    }
    return Math.abs(gap) > 0.25 ? id : [];
  });
  expect(apart).toEqual([]);
});
