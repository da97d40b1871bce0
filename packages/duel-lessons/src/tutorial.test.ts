import { randomAction } from "@taoyuan/duel";
import { DECK, rules } from "@taoyuan/duel-packs/testing";
import { Random } from "@taoyuan/game";
import { PASS } from "@taoyuan/protocol/duel";
import { expect, test } from "vitest";
import { guide, LEARNER, LESSONS, stepNumber } from "./index.ts";
import { configOf } from "./mined/solution.ts";
import { Practice } from "./proof/practice.ts";

const SEEDS = 100;

const practice = (board, seed) => new Practice(rules, configOf(rules, board), seed);

/** What each step's words rest on: the kind of prompt, both healths, and what the rival has used since the last step. */
const FACTS = {
  slash: ["play 4:1"],
  dodge: ["play 2:1", "play 2:1 dodge", "discard 2:1", "respond 2:1 slash", "play 2:1"],
  peach: ["play 1:1", "play 2:1", "rescue 0:1 slash slash", "play 1:1"],
  range: ["play 4:1", "play 4:1"],
  tricks: ["play 4:1", "play 4:1", "card 4:1", "play 4:1"],
  skill: ["play 4:1"],
};

/** The learner takes the move pointed at, or on odd seeds any that the narrowed prompt allows. */
function follow({ board, steps }, seed) {
  const table = practice(board, seed);
  const random = Random.fromText(seed);
  const facts = [];
  let read = 0;
  for (let prompt = table.nextPrompt(); prompt; prompt = table.nextPrompt()) {
    const events = table.events();
    const used = events.slice(read).filter(({ type, seat }) => type === "used" && seat !== LEARNER);
    read = events.length;
    expect(stepNumber(events)).toBe(facts.length);
    const guidance = guide(prompt, steps[facts.length].move, DECK);
    const healths = table.state.players.map(({ hp }) => hp).join(":");
    facts.push([prompt.kind, healths, ...used.map(({ card }) => card)].join(" "));
    table.act(LEARNER, seed % 2 ? randomAction(guidance.prompt, random) : guidance.action);
  }
  return { facts, won: table.isWon() };
}

test.each(LESSONS)("the lesson $id goes as it says and ends in a win, whatever the seed", (lesson) => {
  expect(FACTS[lesson.id]).toHaveLength(lesson.steps.length);
  for (let seed = 0; seed < SEEDS; seed++) expect(follow(lesson, seed)).toEqual({ facts: FACTS[lesson.id], won: true });
});

test("the Slash is out of range until the weapon is equipped, as the lesson says", () => {
  const { unusable } = practice(LESSONS.find(({ id }) => id === "range").board).nextPrompt();
  expect(Object.entries(unusable).flatMap(([reason, cards]) => cards.map((card) => [DECK[card].name, reason]))).toEqual(
    [["slash", "out_of_range"]],
  );
});

test("a match that was played off the script gives no guidance", () => {
  const { board, steps } = LESSONS.find(({ id }) => id === "dodge");
  const table = practice(board);
  table.act(LEARNER, { option: PASS });
  const prompt = table.nextPrompt();
  expect(guide(prompt, steps[stepNumber(table.events())].move, DECK)).toBeNull();
});
