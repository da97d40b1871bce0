import { auditSecrecy } from "@taoyuan/duel/audit";
import { expect, onTestFinished, test, vi } from "vitest";
import { catalog, EVERY_PACK, rules, scene, TABLES } from "../testing/index.ts";

/** Set it higher for a longer hunt. */
const GAMES = Number(process.env.GAMES ?? 4);

/** The skills whose text says that a card is shown as it goes from one hidden place to another. */
const SHOWERS = "fanjian huangtian gongxin xinzhan mingce anxu qiuyuan mieji kangkai zhiyan".split(" ");

/** Each kind of secret that a hero brings, with the events that carry it. */
const SECRETS = [
  ["cards given", "wang_yi", ({ reason }) => reason === "give"],
  ["a hand looked at", "shen_lu_meng", ({ type }) => type === "looked"],
  ["a hand laid open for a judgement", "zhuge_jin", ({ type }) => type === "looked"],
  ["cards peeked at", "zhuge_ke", ({ type }) => type === "peeked"],
  ["the order of cards put back", "ma_su", ({ type }) => type === "arranged"],
  ["the Stars", "shen_zhuge_liang", ({ from, toPile }) => from === "deck" && toPile === "stars"],
  ["the Stars taken", "shen_zhuge_liang", ({ fromPile }) => fromPile === "stars"],
  ["forms", "zuo_ci", ({ type }) => type === "forms_changed"],
  ["a face-down claim", "yu_ji", ({ toPile }) => toPile === "claim"],
  ["hands exchanged", "lu_su", ({ fromPile }) => fromPile === "exchange"],
];

function audit(trials) {
  const runs = trials.map((trial) => auditSecrecy(rules, trial, SHOWERS));
  const sum = (field) => runs.reduce((total, run) => total + run[field], 0);
  expect(sum("swapped") / runs.length).toBeGreaterThan(40);
  expect(sum("compared") / sum("steps")).toBeGreaterThan(0.8);
}

test.each(TABLES)("what a viewer can't see changes nothing that they receive: %o", (table) => {
  audit(
    Array.from({ length: 8 * GAMES }, (_, seed) => ({ options: { ...table, packs: EVERY_PACK }, seed: `${seed}` })),
  );
});

const gamesWith = (hero, length) =>
  Array.from({ length }, (_, seed) => ({
    options: { mode: seed % 2 ? "team" : "identity", seats: 4, packs: EVERY_PACK },
    seed: `${hero} ${seed}`,
    featuring: [hero],
  }));

test.each(catalog.heroes.map(({ id }) => id))("nor in a game with %s", (hero) => {
  audit(gamesWith(hero, GAMES * (SECRETS.some(([, keeper]) => keeper === hero) ? 10 : 2)));
});

test.each(SECRETS)("those games would find a leak of %s", (_, hero, carries) => {
  const log = Object.getPrototypeOf(scene("gan_ning", "lu_meng").game.session.duel.log);
  const { confide } = log;
  const spy = vi.spyOn(log, "confide").mockImplementation(function (seenBy, event, otherwise) {
    confide.call(this, seenBy, event, carries(event) ? event : otherwise);
  });
  onTestFinished(() => spy.mockRestore());
  expect(() => audit(gamesWith(hero, 40))).toThrow("can tell unseen cards apart");
});
