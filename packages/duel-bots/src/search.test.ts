import { deepStrictEqual } from "node:assert/strict";
import { CLASSIC_DECK, randomAction } from "@taoyuan/duel";
import { rules, startTable, TABLES } from "@taoyuan/duel-packs/testing";
import { Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { playOn, snapshotOf, unseenCards } from "./search.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));

/** A position rebuilt from a view and the true hidden cards asks the same, and accepts each of its options. */
function checkRebuilding(table, view, prompt, random) {
  const truth = table.state.position();
  const guess = {
    deck: truth.deck,
    hands: truth.seats.map(({ hand }) => hand),
    roles: truth.seats.map(({ role }) => role),
    pool: truth.pool,
    forms: truth.seats.map(({ forms }) => forms),
    reserves: truth.seats.map(({ reserve }) => reserve),
  };
  const hidden = [...truth.deck, ...guess.hands.filter((_, seat) => !view.seats[seat].hand).flat()];
  deepStrictEqual(
    unseenCards(view, table.config.deck ?? CLASSIC_DECK),
    hidden.sort((one, other) => one - other),
  );

  const position = snapshotOf(rules, view, guess);
  const { options, unusable } = playOn(rules, position, random).prompt(view.turn);
  deepStrictEqual(plain([options, unusable]), plain([prompt.options, prompt.unusable]));
  for (const option of options)
    playOn(rules, position, random).answer(view.turn, randomAction({ options: [option] }, random));
  deepStrictEqual(position, truth);
}

test.each(TABLES)("a view and a true guess give the real position: %o", (options) => {
  let checked = 0;
  for (let seed = 0; seed < 4; seed++) {
    const table = startTable(options, { seed });
    const random = Random.fromText(`checks ${seed}`).fork();
    table.playUntil((prompt) => {
      if (prompt.kind !== "play" || !random.chance(0.2)) return false;
      checkRebuilding(table, table.view(table.match.people.at(table.state.turn)), prompt, random);
      return ++checked % 30 === 0;
    });
  }
  expect(checked).toBeGreaterThan(10);
});
