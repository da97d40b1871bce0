// What must hold after every input of every game, checked on seeded random ones.
import { randomAction, resolveConfig } from "@taoyuan/duel";
import { auditSoundness } from "@taoyuan/duel/audit";
import { playConforming } from "@taoyuan/game/conformance";
import { expect, test } from "vitest";
import { catalog, duel, EVERY_PACK, rules, TABLES } from "../testing/index.ts";

/** Set it higher for a longer hunt. */
const GAMES = Number(process.env.GAMES ?? 4);

test.each(TABLES)("every step of a game is sound: %o", (table) => {
  const options = { ...table, packs: EVERY_PACK };
  for (let seed = 0; seed < GAMES; seed++) auditSoundness(rules, { options, seed: `${seed}` });
});

test.each(catalog.heroes.map(({ id }) => id))("every step of a game with %s as lord is sound", (hero) => {
  const options = { mode: "identity", seats: 4, packs: EVERY_PACK };
  for (let seed = 0; seed < GAMES / 4; seed++)
    auditSoundness(rules, { options, seed: `${hero} ${seed}`, featuring: [hero] });
});

test.each(TABLES)("a game ends, with or without answers, and its inputs give its events again: %o", (table) => {
  const options = duel.options.parse({ ...table, packs: EVERY_PACK });
  const [config, seats] = [resolveConfig(rules, options), duel.terms(options).seats.max];
  for (let seed = 0; seed < GAMES / 2; seed++) {
    const answer = (prompt, _view, random) => (random.chance(0.05) ? null : randomAction(prompt, random));
    expect(playConforming({ game: duel, config, seats, seed, answer }).reason).toBeTypeOf("string");
  }
});
