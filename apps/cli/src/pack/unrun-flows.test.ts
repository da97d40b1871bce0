import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "@taoyuan/server/platform/installation";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { unrunFlows } from "./unrun-flows.ts";

const within = (body) => unrunFlows(`async function* run(power) {\n${body}\n}`);

test.each([
  ["discard(duel, owner, cards);", "discard"],
  ["kit.heal(duel, owner);", "heal"],
  ["yield loseHp(duel, owner);", "loseHp"],
  ["await dealDamage(duel, blow);", "dealDamage"],
  ["if (power.confirm()) draw(duel, owner, 1);", "confirm"],
  ["if (source && !power.confirm()) return;", "confirm"],
  ["owner.alive && heal(duel, owner);", "heal"],
  ["const { cards } = power.askMust(owner, offers, about);", "askMust"],
  ["const answer = power.offer(offers); if (answer) yield* discard(duel, owner, answer.cards);", "offer"],
  ["function* pay() {} pay();", "pay"],
])("finds the flow that `%s` never runs", (body, name) => {
  expect(within(body)).toEqual([{ name, line: 2 }]);
});

test.each([
  "yield* discard(duel, owner, cards); draw(duel, owner, 1);",
  "if (source && (yield* power.confirm())) return heal(duel, owner);",
  "yield* wounded ? heal(duel, owner) : loseHp(duel, owner);",
  "const effect = (duel, { target }) => target.alive && loseHp(duel, target);",
  "const later = heal(duel, owner); yield* later;",
  "if (mind.heal(target)) mind.aim(option);",
  "const heal = () => 1; heal();",
])("lets `%s` be", (body) => {
  expect(within(body)).toEqual([]);
});

test("finds none in the built-in packs", () => {
  const folder = join(root, "packages/duel-packs/src");
  const files = readdirSync(folder, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  expect(files.length).toBeGreaterThan(100);
  for (const file of files) {
    const { code } = transformSync(readFileSync(join(folder, file), "utf8"), { loader: "ts" });
    expect(unrunFlows(code), file).toEqual([]);
  }
});
