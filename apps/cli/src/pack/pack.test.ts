import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "@taoyuan/server/platform/installation";
import { houseSkill, writePack } from "@taoyuan/server/testing/packs";
import { taoyuan } from "@taoyuan/server/testing/process";
import { scratchFolder } from "@taoyuan/server/testing/storage";
import { describe, expect, onTestFinished, test } from "vitest";

function scratch() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

async function newPack(name) {
  const folder = join(scratch(), "a folder 桃园", name);
  expect(await taoyuan(["pack", "new", folder])).toMatchObject({ code: 0, stderr: "" });
  return folder;
}

const check = (folder) => taoyuan(["pack", "check", folder, "--games", "1"]);

/** What an editor would underline. */
function typeErrors(folder) {
  const args = [join(root, "node_modules/typescript/bin/tsc"), "-p", "jsconfig.json"];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: folder }, (error, stdout) => resolve(stdout || error?.message || ""));
  });
}

function edit(file, from, to) {
  const text = readFileSync(file, "utf8");
  expect(text).toContain(from);
  writeFileSync(file, text.replace(from, to));
}

describe("pack new", () => {
  test("writes a pack with a hero, a portrait and a test, which passes its check", async () => {
    const folder = await newPack("home_brew");
    expect(readdirSync(folder).sort()).toEqual([
      "home-brew-farmer.svg",
      "jsconfig.json",
      "pack.mjs",
      "pack.test.mjs",
      "taoyuan.d.ts",
    ]);
    const { code, stdout, stderr } = await check(folder);
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout.trim().split("\n")).toEqual([
      'ok      the pack "home_brew" loads',
      expect.stringMatching(/^ok +pack.test.mjs: the farmer draws/),
      expect.stringMatching(/^ok +the hero home_brew_farmer: 36 games/),
      "The pack has passed.",
    ]);
  });

  test("its types need nothing installed, and find mistakes in the pack and in its test", async () => {
    const folder = await newPack("typed");
    expect(await typeErrors(folder)).toBe("");
    edit(join(folder, "pack.mjs"), "power.confirm()", 'power.confirm({ suit: "cups" })');
    edit(join(folder, "pack.mjs"), 'kingdom: "qun"', 'kingdom: "rome"');
    edit(join(folder, "pack.mjs"), "{ draw }", "{ draw, drew }");
    edit(join(folder, "pack.test.mjs"), "B.hp", "B.health");
    const errors = await typeErrors(folder);
    for (const mistake of ['"cups"', '"rome"', "'drew'", "'health'"]) expect(errors).toContain(mistake);
  });

  test.each([
    ["My-Pack", /"My-Pack" must be up to 24 small letters/],
    ["a".repeat(25), /must be up to 24/],
    ["wind", /"wind" is the id of a built-in pack/],
    ["classic", /"classic" is the id of a built-in pack/],
  ])("refuses the name %s, and writes nothing", async (name, reason) => {
    const folder = join(scratch(), name);
    expect(await taoyuan(["pack", "new", folder])).toMatchObject({ code: 1, stderr: expect.stringMatching(reason) });
    expect(existsSync(folder)).toBe(false);
  });

  test("refuses a file and a folder that isn't empty, and takes an empty one", async () => {
    const [full, empty] = ["full", "empty"].map((name) => join(scratch(), name));
    for (const folder of [full, empty]) mkdirSync(folder);
    writeFileSync(join(full, "notes"), "mine");
    expect(await taoyuan(["pack", "new", full])).toMatchObject({
      code: 1,
      stderr: `No pack was written: ${full} is not empty.\n`,
    });
    expect((await taoyuan(["pack", "new", join(full, "notes")])).stderr).toMatch(/notes is a file/);
    expect(readdirSync(full)).toEqual(["notes"]);
    expect((await taoyuan(["pack", "new", empty])).code).toBe(0);
  });
});

test("the manual's examples pass the check and the type checker", async () => {
  const manual = readFileSync(join(root, "docs/writing-a-pack.md"), "utf8");
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => [/^\/\/ (\S+)\n/.exec(code)?.[1], code]);
  expect(examples.map(([name]) => name)).toEqual(["pack.mjs", "pack.test.mjs"]);
  const folder = await newPack("village");
  for (const [name, code] of examples) writeFileSync(join(folder, name), code);
  expect(await typeErrors(folder)).toBe("");
  const { code, stdout, stderr } = await check(folder);
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/Ferry heals.*pays the toll.*the hero village_ferryman.*the pack's cards/s);
  expect(stdout).not.toContain("no bot used");
});

test("pack check notes a hero with no portrait, and a picture that no browser would draw", async () => {
  const rule = 'kit.equipment("armor", { id: "cape", name: words("Cape"), text: words("Dry") })';
  const pack = writePack(houseSkill("", `cards: [{ rule: ${rule}, copies: [{ id: 500, suit: "heart", rank: 1 }] }]`));
  pack.write('<svg viewBox="0 0 9 9"/>', "cape.svg");
  const { code, stdout } = await check(pack.path);
  expect(stdout).toMatch(/note +farmer has no portrait.*note +a browser won't draw cape\.svg/s);
  expect(code).toBe(0);
});

describe("pack check fails, and says why, for", () => {
  async function expectFault(folder, fault) {
    const { code, stdout, stderr } = await check(folder);
    expect(stderr).toMatch(fault);
    expect([code, stdout.includes("has passed")]).toEqual([1, false]);
  }

  test("a folder with no pack", () =>
    expectFault(scratch(), /pack\.mjs can't be loaded as a pack: there is no such file/));

  test("bad syntax, at its line", () => expectFault(writePack("\n\nconst a = ;").path, /pack\.mjs:3.*SyntaxError/s));

  test("a test that fails, at its line", async () => {
    const folder = await newPack("wrong");
    edit(join(folder, "pack.test.mjs"), "[3, ", "[2, ");
    await expectFault(folder, /pack\.test\.mjs: the farmer draws.*deep-equal.*at pack\.test\.mjs:7/s);
  });

  test.each([
    ["throws", "on: { turnBegun() { throw new Error('no luck'); } }", /the hero farmer.*no luck\s+at pack\.mjs:\d/s],
    ["has a misspelt timing", "on: { damageTakn() {} }", /the skill quirk.*no "damageTakn" for `on`.*damageTaken/s],
    ["has a misspelt field", "onOther: {}", /the skill quirk.*no "onOther" for a skill.*onOthers/s],
    [
      "forgets a yield*",
      "on: { *turnBegun({ duel, owner }) { kit.heal(duel, owner); } }",
      /pack\.mjs:7\s+heal\(…\) does nothing until it is run/,
    ],
    ["loses a card", "on: { turnBegun({ duel }) { duel.deck.pop(); } }", /a card is lost/],
    [
      "asks without words",
      "on: { turnBegun: (power) => power.confirm({ ask: 'why' }) }",
      /no text for the prompt "why"/,
    ],
    [
      "tells what no client could read",
      "on: { turnBegun: ({ duel, owner }) => duel.mark(owner, 'half', 0.5) }",
      /malformed.*marks\.half/s,
    ],
    [
      "gives a hand away by asking",
      `on: { phaseBegun: (power) => power.offer(kit.possible({
        cards: kit.someCards(power.owner.hand.filter((id) => power.duel.card(id).suit === "heart")) })) }`,
      /A secret leaks.*secret: true.*They got.*With other cards/s,
    ],
    [
      "keeps state in a variable",
      "on: { turnBegun: ({ duel, owner }) => duel.mark(owner, 'turns', ++counted) }",
      /came out differently/,
    ],
    [
      "has a hint that throws",
      "on: { turnBegun: (power) => power.confirm() }, bot: { asks: { invoke() { throw new Error('no idea'); } } }",
      /between bots.*no idea/s,
    ],
    [
      "a bot can't play without its hint",
      "on: { *turnBegun(power) { while (yield* power.confirm()); } }, bot: { asks: { invoke: () => null } }",
      /with no hints.*the questions never end.*"quirk"/s,
    ],
    [
      "makes events for ever",
      "on: { turnBegun({ duel, owner }) { for (;;) duel.mark(owner, 'x'); } }",
      /the events never end.*at pack\.mjs:\d/s,
    ],
    ["loops for ever", "on: { turnBegun() { for (;;); } }", /the hero farmer.*It never ends, and was stopped/s],
    ["exits as if all were well", "on: { turnBegun() { process.exit(0); } }", /It never finished/],
  ])("a skill that %s", (_, fields, fault) =>
    expectFault(writePack(`let counted = 0; ${houseSkill(fields)}`).path, fault),
  );
});
