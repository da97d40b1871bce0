import { rules } from "@taoyuan/duel-packs/testing";
import { expect, test } from "vitest";
import { layoutOf } from "../learnt/layout.ts";
import { unpack, Weights } from "../learnt/weights.ts";
import { configFor } from "../simulate.ts";
import { botTable } from "../testing/bot-table.ts";
import { Progress, School } from "./school.ts";
import { learnHabits } from "./watching.ts";

const games = (count, mode, seats) => Array(count).fill(configFor(rules, mode, seats, { packs: ["standard"] }));
const stored = (data) => JSON.parse(JSON.stringify(data));

test("a run that is stopped and taken up again ends with the same weights, and another seed with others", () => {
  const syllabus = games(2, "single");
  const [whole, first, other] = ["a", "a", "b"].map((seed) => new School(rules, seed));
  for (const school of [whole, first, other, whole, first, other]) school.round(syllabus);
  const second = new School(rules, Progress.parse(stored(first.progress())));
  for (const school of [whole, second, other]) school.round(syllabus);
  expect(whole.made.positions).toBeGreaterThan(0);
  expect(second.weights()).toEqual(whole.weights());
  expect(other.weights().tables).not.toEqual(whole.weights().tables);
});

test("a few games teach it that hp and cards win", () => {
  const school = new School(rules, "a");
  for (let round = 0; round < 8; round++) school.round(games(15, "single"));
  const evaluation = unpack(Weights.parse(stored(school.weights())));
  const [strong, weak] = ["xu_chu, hand slash dodge peach", "xu_chu 1"];
  const chance = (...seats) => evaluation.chances(layoutOf(botTable(...seats).state))[0];
  expect(chance(strong, weak.replace("xu_chu", "gan_ning"))).toBeGreaterThan(0.6);
  expect(chance(weak, strong.replace("xu_chu", "gan_ning"))).toBeLessThan(0.4);
});

test("watching games teaches what a missing Dodge and a blow at the lord mean", () => {
  const { clues, deeds } = learnHabits(rules, [...games(15, "single"), ...games(8, "identity", 5)], "a");
  expect(clues["gave no dodge in danger"].dodge).toBeLessThan(-0.5);
  const blow = deeds["attacked: the lord"];
  expect(blow["rebel to lord"]).toBeGreaterThan(blow["loyalist to lord"]);
});
