import { rules } from "@taoyuan/duel-packs/testing";
import { expect, test } from "vitest";
import { hasRealChoice, Reviewer, verdictOn } from "./review.ts";
import { botTable } from "./testing/bot-table.ts";

function judge(table, seat, use) {
  const reviewer = new Reviewer(rules, seat);
  for (const event of table.events(seat)) reviewer.see(event);
  const prompt = table.match.prompt(seat);
  const { id, cards, targets } = prompt.options.find((option) => option.use === use);
  return reviewer.judge(prompt, { prompt: prompt.id, option: id, cards: cards?.from, targets: targets?.from });
}

const lastBlow = (theirs) => botTable("zhang_fei 1, hand slash", `guan_yu 1${theirs}`);

test("ending the turn with a sure kill in hand is a blunder, and the kill is shown", () => {
  const { verdict, best, chance, loss, gain } = judge(lastBlow(""), 0, undefined);
  expect([verdict, best.targets, chance, gain]).toEqual([
    "blunder",
    [1],
    1,
    { kind: "wins", amount: expect.closeTo(1, 0) },
  ]);
  expect(loss).toBeGreaterThan(0.3);
});

test("taking it is good", () => {
  const { verdict, loss, best, played } = judge(lastBlow(""), 0, "slash");
  expect([verdict, loss, best]).toEqual(["good", 0, played]);
});

test("a card that the seat couldn't see changes nothing in the judgement", () => {
  expect(judge(lastBlow(", hand dodge"), 0, "slash")).toEqual(judge(lastBlow(", hand axe"), 0, "slash"));
});

test("an answer in the middle of an effect is judged too", () => {
  const table = botTable("xu_chu 1, hand slash", "zhang_liao 1, hand dodge slash").uses("slash", 1);
  expect(judge(table, 1, undefined)).toMatchObject({ verdict: "blunder", searched: true, gain: { kind: "survives" } });
});

test("two orders of the same moves are both good", () => {
  const table = botTable("xu_chu, hand dilu eight_trigrams", "zhang_liao, hand slash");
  expect(["dilu", "eight_trigrams"].map((card) => judge(table, 0, card).verdict)).toEqual(["good", "good"]);
});

test.each([
  [0.2, 0.01, "blunder"],
  [0.2, 0.05, "mistake"],
  [0.06, 0.01, "inaccuracy"],
  [0.2, 0.1, "good"],
  [0.02, 0, "good"],
])("a loss of %d ± %d is %s", (loss, error, verdict) => {
  expect(verdictOn(loss, error)).toBe(verdict);
});

test("passing with nothing to answer with is no choice", () => {
  const asked = (hand) => botTable("xu_chu, hand slash", `lu_meng, hand ${hand}`).uses("slash", 1).match.prompt(1);
  expect([hasRealChoice(asked("axe")), hasRealChoice(asked("dodge"))]).toEqual([false, true]);
});
