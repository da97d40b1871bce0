import { auditSecrecy } from "@taoyuan/duel/audit";
import { EVERY_PACK, rules } from "@taoyuan/duel-packs/testing";
import { Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { playGame } from "./simulate.ts";
import { bots, botTable, EACH_MODE, guesses } from "./testing/bot-table.ts";

/** What seat 0 first decides in a simulated game. */
function firstDecision(level, { config }, seed) {
  const stop = new Error("seen enough");
  let first;
  const decided = (_, __, decision) => {
    first = decision;
    throw stop;
  };
  expect(() => playGame(rules, config, Array(config.seats).fill(level), seed, { decided })).toThrow(stop);
  return first;
}

test.each(["easy", "normal", "hard", "master"])(
  "%s decides the same whatever the hidden cards and roles are",
  (level) => {
    const me = "lord guan_yu 2, hand slash duel dismantle wine fire_attack";
    const worlds = [
      botTable(me, "rebel lu_bu 1, hand dodge peach", "renegade ma_chao", "loyalist gan_ning 1, hand axe", {
        mode: "identity",
        deck: "peach",
      }),
      botTable(me, "loyalist lu_bu 1, hand slash dilu", "rebel ma_chao", "renegade gan_ning 1, hand nullify", {
        mode: "identity",
        deck: "lightning",
      }),
    ];
    for (const seed of ["a", "b"]) {
      expect(firstDecision(level, worlds[0], seed)).toEqual(firstDecision(level, worlds[1], seed));
    }
  },
);

test.each([
  ["slash", "respond", "dodge"],
  ["dismantle", "nullify", "nullify"],
  ["slash", "rescue", "peach"],
])("against a %s, the wait at a %s prompt is the same with a %s as with nothing", (card, kind, answer) => {
  const [able, unable] = [answer, "axe"].map((held) =>
    botTable(`wei_yan, hand ${card}`, `ma_chao 1, hand ${held}`).uses(card, 1).skipTo(1, kind),
  );
  expect([able, unable].map((table) => table.match.prompt(1).options.length)).toEqual([2, 1]);
  for (const level of ["random", "easy", "normal", "hard", "master"]) {
    const pauses = (table) => [1, 2, 3, 4, 5].map((seed) => table.decide(1, { level, seed }).pauseMs);
    expect(pauses(able)).toEqual(pauses(unable));
    expect(new Set(pauses(able)).size).toBeGreaterThan(1);
  }
});

test.each(EACH_MODE)("swapping what master can't see changes none of its answers or reasons: %o", (table) => {
  let reasons = 0;
  function master(person) {
    const bot = bots.create("master", person, Random.fromText(1));
    return (events, prompt) => {
      for (const event of events) bot.see(event);
      const decision = prompt && bot.decide(prompt, guesses(1));
      if (decision?.reason) reasons++;
      return decision;
    };
  }
  for (let seed = 0; reasons < 15; seed++) {
    expect(seed).toBeLessThan(30);
    auditSecrecy(rules, { options: { ...table, packs: EVERY_PACK }, seed: `${seed}` }, undefined, master);
  }
});
