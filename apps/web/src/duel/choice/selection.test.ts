import { PASS } from "@taoyuan/protocol/duel";
import { expect, test, vi } from "vitest";
import { playGames, startPosition } from "../testing/games.ts";
import { begin, offerFor, pressCard, pressName, pressSeat, pressSkill, selectionOf } from "./selection.ts";

vi.setConfig({ testTimeout: 120_000 });

const sendable = (prompt, selection) => offerFor(prompt, selection).answers.filter(({ action }) => action);
const meaning = (prompt, { option, cards = [], targets = [] }) => {
  const { use, skill, via, of, hero, gains, choice, with: lead } = prompt.options.find(({ id }) => id === option);
  return { use, skill, via, of, hero, gains, choice, lead, cards, targets };
};

/** Presses what a player would, and only what is on offer. */
function pressTowards(prompt, goal) {
  let selection = begin(prompt);
  const press = (how, list, item) => {
    expect(offerFor(prompt, selection)[list]).toContain(item);
    selection = how(prompt, selection, item);
  };
  if (goal.skill) press(pressSkill, "skills", goal.skill);
  if (goal.name) press(pressName, "names", goal.name);
  if (selection.cards.join() !== goal.cards.join()) {
    for (const card of selection.cards) press(pressCard, "cards", card);
    for (const card of goal.cards) press(pressCard, "cards", card);
  }
  for (const seat of goal.targets) if (!selection.targets.includes(seat)) press(pressSeat, "targets", seat);
  return selection;
}

test("in whole games of every mode, each legal answer can be reached by pressing what is offered", () => {
  const skills = new Set();
  playGames(60, ({ prompt, action }) => {
    if (action.option === PASS) return action;
    const goal = selectionOf(prompt, action);
    skills.add(goal.skill);
    const reached = sendable(prompt, pressTowards(prompt, goal)).map((answer) => meaning(prompt, answer.action));
    expect(reached).toContainEqual(meaning(prompt, action));
    return action;
  });
  expect([...skills]).toEqual(expect.arrayContaining(["wusheng", "lijian", "qiangxi", "luanji", "serpent_spear"]));
});

test("whatever is pressed, the rules accept each answer that is then offered", () => {
  let sent = 0;
  playGames(40, ({ prompt, action, random }) => {
    let selection = begin(prompt);
    for (let presses = random.below(6); presses > 0; presses--) {
      const { cards, targets, skills } = offerFor(prompt, selection);
      const moves = [
        ...cards.map((card) => () => pressCard(prompt, selection, card)),
        ...targets.map((seat) => () => pressSeat(prompt, selection, seat)),
        ...skills.map((skill) => () => pressSkill(prompt, selection, skill)),
      ];
      if (moves.length > 0) selection = random.pick(moves)();
    }
    const answers = sendable(prompt, selection);
    if (answers.length === 0) return action;
    sent++;
    return random.pick(answers).action;
  });
  expect(sent).toBeGreaterThan(1000);
});

const duelOf = (own, other = {}) => {
  const game = startPosition([own, { hero: "huang_gai", hand: ["dodge"], ...other }]);
  return { ...game, prompt: game.match.prompt(0) };
};

test("a lone target is preselected, and pressing it doesn't lose it", () => {
  const { prompt, hand } = duelOf({ hero: "zhang_fei", hand: ["slash"] });
  const picked = pressCard(prompt, begin(prompt), hand[0]);
  expect(picked.targets).toEqual([1]);
  expect(pressSeat(prompt, picked, 1).targets).toEqual([1]);
});

test("a card that only a conversion can use presses that skill, until another card is picked", () => {
  const { prompt, hand } = duelOf({ hero: "zhao_yun", hand: ["dodge", "windfall"] });
  const converted = pressCard(prompt, begin(prompt), hand[0]);
  expect(converted).toMatchObject({ skill: "longdan", cards: [hand[0]], targets: [1] });
  expect(pressCard(prompt, converted, hand[1])).toMatchObject({ skill: null, cards: [hand[1]], targets: [] });
});

test("an Iron Chain can be recast until it has a target", () => {
  const { prompt, hand } = duelOf({ hero: "zhang_fei", hand: ["iron_chain"] });
  const picked = pressCard(prompt, begin(prompt), hand[0]);
  expect(sendable(prompt, picked).map(({ option }) => option.choice)).toEqual(["recast"]);
  expect(sendable(prompt, pressSeat(prompt, picked, 1)).map(({ option }) => option.use)).toEqual(["iron_chain"]);
});

test("the Fan is a second answer for a Slash, not a button", () => {
  const { prompt, hand } = duelOf({ hero: "zhang_fei", hand: ["slash"], equipment: ["fan"] });
  expect(offerFor(prompt, begin(prompt)).skills).toEqual([]);
  const answers = sendable(prompt, pressCard(prompt, begin(prompt), hand[0]));
  expect(answers.map(({ option }) => option.use).sort()).toEqual(["fire_slash", "slash"]);
});

test("with one card of a pair picked, only its fellows are offered", () => {
  const { prompt, hand } = duelOf({
    hero: "yuan_shao",
    hand: ["slash spade", "wine spade", "dodge heart", "peach heart"],
  });
  const half = pressCard(prompt, pressSkill(prompt, begin(prompt), "luanji"), hand[0]);
  expect(offerFor(prompt, half).cards).toEqual([hand[0], hand[1]]);
});

test("Borrowed Sword preselects its only holder and then their only victim", () => {
  const { prompt, hand } = duelOf({ hero: "zhang_fei", hand: ["borrowed_sword"] }, { equipment: ["axe"] });
  const picked = pressCard(prompt, begin(prompt), hand[0]);
  expect(picked.targets).toEqual([1, 0]);
  expect(sendable(prompt, picked)[0].action.targets).toEqual([0]);
});
