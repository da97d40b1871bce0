// The audits must be able to fail.
import { expect, test } from "vitest";
import { ruleset } from "../index.ts";
import { draw, moveCards, possible, someCards } from "../pack.ts";
import { plainHero, plainPack, words } from "../testing/plain.ts";
import { auditSecrecy, auditSoundness } from "./index.ts";

/** Audits games with a hero who does this as each of their phases begins. */
function auditing(audit, phaseBegun, fields) {
  const skill = {
    id: "flaw",
    name: words("flaw"),
    text: words("flaw"),
    prompts: { invoke: words("?") },
    on: { phaseBegun },
    ...fields,
  };
  const rules = ruleset([{ ...plainPack, heroes: [...plainPack.heroes, plainHero("flawed", { skills: [skill] })] }]);
  return () => {
    for (let seed = 0; seed < 12; seed++) audit(rules, { options: {}, seed: `${seed}`, featuring: ["flawed"] }, []);
  };
}

test.each([auditSoundness, auditSecrecy])("a sound skill passes %o", (audit) => {
  expect(
    auditing(audit, ({ duel, owner }, phase) => (phase === "finish" ? draw(duel, owner, 1) : undefined)),
  ).not.toThrow();
});

test.each([
  ["loses a card", ({ duel }) => void duel.deck.pop(), "a card is lost"],
  ["changes hp untold", ({ owner }) => void owner.maxHp++, "has maxHp of seat"],
  ["asks without words", (power) => power.confirm({ ask: "other" }), 'no text for the prompt "other" of flaw'],
])("a skill that %s is found out", (_, flaw, fault) => {
  expect(auditing(auditSoundness, flaw)).toThrow(fault);
});

test.each([
  [
    "asks only if the hand has a heart",
    (power) =>
      power.offer(
        possible({ cards: someCards(power.owner.hand.filter((id) => power.duel.card(id).suit === "heart")) }),
      ),
  ],
  [
    "shows a card that it shouldn't",
    ({ duel, owner }) =>
      moveCards(duel, {
        cards: duel.deck.slice(0, 1),
        from: "deck",
        to: "hand",
        receiver: owner,
        reason: "gain",
        shown: true,
      }),
  ],
])("a skill that %s is found to leak", (_, flaw) => {
  expect(auditing(auditSecrecy, flaw)).toThrow("can tell unseen cards apart");
});
