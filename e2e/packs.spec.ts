// A pack that the hall and the web client have never heard of, played from the new-table dialog on.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { answer, expectTableFits, hand, promptBar, seat } from "./support/duel.ts";
import { test as base, expect, expectAccessible, expectFitsPhone } from "./support/index.ts";

/** Its source becomes pack.mjs, so it uses nothing from this file. */
function annals(kit) {
  const named = (id, zh, en) => ({ id, name: { zh, en }, text: { zh: `${zh}的说明`, en: `About ${en}` } });

  const verdict = {
    ...named("verdict", "直笔", "Verdict"),
    prompts: { play: { zh: "弃置一张简，选择一名角色", en: "Spend a scroll on another player" } },
    choices: { shame: { zh: "翻面", en: "Shame" }, doom: { zh: "处死", en: "Doom" } },
    action: {
      offers: ({ duel, owner }) =>
        kit.possible(
          ...["shame", "doom"].map((choice) => ({
            choice,
            cards: kit.someCards(kit.pileOf(owner, "scrolls")),
            targets: kit.somePlayers(duel.others(owner)),
          })),
        ),
      *run({ duel, owner }, { option, cards, targets: [target] }) {
        yield* kit.discard(duel, owner, cards);
        if (option.choice === "shame") kit.turnOver(duel, target);
        else while (target.alive) yield* kit.loseHp(duel, target);
      },
    },
  };
  const study = {
    ...named("study", "苦读", "Study"),
    action: { once: true, offers: () => [{}], run: () => kit.NOTHING },
  };
  const chronicle = {
    ...named("chronicle", "记事", "Chronicle"),
    piles: { scrolls: { name: { zh: "简", en: "Scrolls" }, secret: true } },
    counters: { ink: { zh: "墨", en: "Ink" } },
    grants: [verdict],
    adjusts: { handLimit: (limit) => limit + 20 },
    onOthers: {
      *phaseBegun({ duel, owner }, phase) {
        if (phase !== "finish") return;
        yield* kit.putOnPile(duel, owner, "scrolls", kit.topCards(duel, 1), "deck");
        duel.mark(owner, "ink");
        if (owner.marks.ink !== 2) return;
        yield* kit.loseSkills(duel, owner, ["study"]);
        yield* kit.gainSkill(duel, owner, "verdict");
        yield* kit.changeMaxHp(duel, owner, 4);
        kit.become(duel, owner, "wu", "female");
      },
    },
  };
  const hero = (id, zh, en, skills) => ({ id, name: { zh, en }, kingdom: "qun", gender: "male", hp: 3, skills });
  const inkstone = kit.equipment("armor", named("inkstone", "砚台", "Inkstone"));

  // No card in the deck hurts anyone, so the story is the same whatever is dealt.
  const harmless = {
    version: 1,
    blurb: { zh: "试一试", en: "A trial" },
    firstSeats: [0],
    heroesNeeded: (seats) => seats * 3,
    plays: ({ name, rule }) => name === "dodge" || rule.type === "equipment",
  };
  const eddy = {
    ...named("eddy", "回流", "Eddy"),
    ...harmless,
    seats: { min: 3, max: 3, usual: 3 },
    prompts: { way: { zh: "朝哪边轮转？", en: "Which way do turns go?" } },
    choices: { on: { zh: "顺行", en: "Onwards" }, back: { zh: "逆行", en: "Backwards" } },
    counters: { step: { zh: "步", en: "Step" } },
    *chooseHeroes(duel, pools) {
      const offers = [{ choice: "on" }, { choice: "back" }];
      const { option } = yield* kit.askMust(duel, duel.at(0), { kind: "mode", about: { ask: "way" }, offers });
      yield* kit.pickHeroes(duel, [duel.at(0)], pools);
      kit.enter(duel, 1, "porter");
      kit.enter(duel, 2, "cook");
      duel.mark(duel.at(1), "step", option.choice === "on" ? 1 : 2);
    },
    nextTurn(duel) {
      const next = (duel.turn + duel.at(1).marks.step) % 3;
      return { seat: next, newRound: next === 0 };
    },
    winners: () => [0],
    scores: (duel) => duel.players.map((player) => (player.marks.ink ?? 0) * 10),
  };
  const pairs = {
    ...named("pairs", "双将", "Pairs"),
    ...harmless,
    seats: { min: 4, max: 4, usual: 4 },
    holders: () => [0, 1, 0, 1],
    teamOf: (at) => at % 2,
    prompts: { leader: { zh: "谁当队长？", en: "Who is the captain?" } },
    roles: {
      captain: { name: { zh: "队长", en: "Captain" }, goal: { zh: "取胜。", en: "Win." }, skills: [study] },
    },
    *chooseHeroes(duel) {
      const offers = [{ targets: kit.somePlayers([duel.at(0), duel.at(2)]) }];
      const { targets } = yield* kit.askMust(duel, duel.at(0), { kind: "mode", about: { ask: "leader" }, offers });
      kit.giveRole(duel, targets[0].seat, "captain");
      const heroes = duel.rules.packs.get("annals").heroes.map(({ id }) => id);
      const offered = [0, 2].map((at) => [duel.at(at), heroes.slice(at + 1, at + 3)]);
      kit.enter(duel, 1, "zhang_fei");
      kit.enter(duel, 3, "guan_yu");
      yield* kit.pickAmong(duel, new Map(offered));
    },
    winners: (_, dead) => [0, 1, 2, 3].filter((at) => at % 2 !== dead.seat % 2),
    scores: (duel, winners) => duel.players.map((player) => (winners.includes(player.seat) ? 3 : 0)),
  };

  return {
    id: "annals",
    version: 1,
    name: { zh: "春秋", en: "Annals" },
    heroes: [
      hero("scribe", "史官", "Scribe", [chronicle, study]),
      hero("porter", "门房", "Porter", []),
      hero("cook", "厨子", "Cook", []),
      hero("groom", "马夫", "Groom", []),
      hero("smith", "铁匠", "Smith", []),
    ],
    cards: [
      { rule: inkstone, copies: Array.from({ length: 40 }, (_, at) => ({ id: 5000 + at * 2, suit: "club", rank: 7 })) },
    ],
    modes: [eddy, pairs],
  };
}

const test = base.extend({
  settings: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "taoyuan-pack-"));
      writeFileSync(join(folder, "pack.mjs"), `export default ${annals}`);
      await use({ PACKS: folder });
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

const button = (page, name) => page.getByRole("button", { name, exact: true });
const log = (page) => page.getByRole("region", { name: /^(Log|战报)$/ });

async function chooseMode(page, mode) {
  await page.getByRole("button", { name: "New table" }).click();
  await page.getByRole("radio", { name: mode }).check();
  await page.getByLabel("Time for each move").selectOption({ label: "No clock (only against bots)" });
  await page.getByText("Heroes and more").click();
  await button(page, "Annals").click();
}

async function startWithBots(page, level, count) {
  await button(page, "Create table").click();
  await page.getByRole("radio", { name: level }).check();
  for (let free = count; free > 0; free--) {
    await expect(button(page, "Add a bot")).toHaveCount(free);
    await button(page, "Add a bot").first().click();
  }
  await button(page, "Start game").click();
}

async function pickHero(page, name) {
  await page.locator('[data-pick="card"]').filter({ hasText: name }).click();
  await answer(page, "confirm").click();
}

test("a pack's hero, with a pile, a gained skill and an ear for others, plays its mode against hard bots", async ({
  hall,
  open,
}) => {
  test.setTimeout(180_000);
  const ann = await hall.register("Ann");
  const page = await open({ as: ann });
  await chooseMode(page, "Eddy");
  await page.getByRole("switch", { name: "Free choice of hero" }).click();
  await startWithBots(page, "Hard", 2);

  await expect(promptBar(page)).toContainText("Which way do turns go?");
  await button(page, "Backwards").click();
  await pickHero(page, "Scribe");
  const watcher = await open({ path: new URL(page.url()).pathname, phone: true, language: "zh" });
  await expect(promptBar(page)).toContainText("Your play phase");
  await answer(page, "pass").click();

  await expect(log(page)).toContainText(/Round 1 · Scribe's turn.*Cook's turn.*Porter's turn.*Round 2 · Scribe's turn/);
  for (const line of [
    /Scribe adds [\w ]+\s[♠♥♣♦]\S+ to Scrolls/,
    "Scribe now has Ink 2",
    "Scribe loses the skill Study",
    "Scribe gains the skill Verdict",
    "Scribe's maximum health is now 7, with 3 left",
    "Scribe now counts as Wu, Female",
  ])
    await expect(log(page)).toContainText(line);
  await expect(seat(page, 0)).toHaveAccessibleName(/health 3 of 7/);
  await expect(seat(page, 0)).toHaveAccessibleDescription(/Ink 2, Scrolls 2/);
  await expect(page.locator('[data-skill="study"]')).toHaveCount(0);
  await seat(page, 0).click();
  await expect(page.getByRole("dialog")).toContainText(/Wu · Female · 7 health.*About Verdict.*Scrolls: 2 cards/);
  await expect(page.getByRole("dialog").getByRole("img", { name: / of / })).toHaveCount(2);
  await page.keyboard.press("Escape");

  // The pile is secret: a watcher learns only its size.
  await seat(watcher, 0).tap();
  await expect(watcher.getByRole("dialog")).toContainText(/吴 · 女 · 7 点体力.*直笔.*墨 2.*简：2 张/);
  await expect(watcher.getByRole("dialog").getByRole("img")).toHaveCount(0);
  await watcher.keyboard.press("Escape");
  await expect(watcher.getByRole("log", { name: "最新战报" })).toContainText("史官将 1 张牌置为“简”");

  async function passVerdict(target, choice) {
    await button(page, "Verdict").click();
    await hand(page).filter({ hasText: "Scrolls" }).first().click();
    await seat(page, target).click();
    await expectTableFits(page);
    await button(page, choice).click();
  }
  await passVerdict(2, "Shame");
  await expect(seat(page, 2)).toContainText("Face down");
  await expect(seat(watcher, 2)).toContainText("翻面");
  await expectTableFits(watcher);
  await expectAccessible(page);
  await answer(page, "pass").click();
  await expect(log(page)).toContainText(/Cook turns face up.*Cook misses this turn.*Porter's turn.*Round 3/);
  await passVerdict(1, "Doom");

  const own = page.getByRole("dialog").getByRole("listitem").filter({ hasText: ann.name });
  await expect(own).toContainText(/Scribe.*Winner.*Score 30/);
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByText(/Replay · Eddy/)).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect(log(page)).toContainText(/Cook misses this turn.*Scores: Scribe 30, Porter 0, Cook 0/);
  await expect(seat(page, 0)).toHaveAccessibleDescription(/Ink 3, Scrolls 1/);
  // A bot whose search fails answers at random, and says so only here.
  expect(hall.output).not.toContain("a bot failed");

  // Once the pack has left the hall, its replay names things by their ids.
  await hall.restart({ PACKS: "" });
  await page.reload();
  await expect(page.getByText(/Replay · eddy/)).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect(log(page)).toContainText(/#50\d\d.*scribe gains the skill verdict/);
  await expect(seat(page, 0)).toHaveAccessibleDescription(/scrolls 1/);
  await hall.restart();
});

test("one person holds two seats, sees which is asked, and answers for each", async ({ hall, open }) => {
  const ann = await hall.register("Ann");
  const page = await open({ as: ann, phone: true });
  await chooseMode(page, "Pairs");
  await startWithBots(page, "Hard", 1);

  const [first, third] = [`${ann.name} ①`, `${ann.name} ③`];
  await expect(promptBar(page)).toContainText(`${first}: Who is the captain?`);
  await button(page, third).tap();
  await answer(page, "confirm").tap();

  await expect(promptBar(page)).toContainText(`${first}: Choose your hero`);
  await page.getByRole("group", { name: "Answer for" }).getByRole("button", { name: third }).tap();
  await expect(promptBar(page)).toContainText(`${third}: Choose your hero`);
  await expectTableFits(page);
  await expectFitsPhone(page);
  await expectAccessible(page);
  await pickHero(page, "Smith");
  await expect(promptBar(page)).toContainText(`${first}: Choose your hero`);
  await pickHero(page, "Porter");

  const isLowest = async (at) => {
    const tops = await Promise.all([0, 1, 2, 3].map(async (each) => (await seat(page, each).boundingBox()).y));
    return tops[at] === Math.max(...tops);
  };
  await expect(promptBar(page)).toContainText("Porter: Your play phase");
  expect(await isLowest(0)).toBe(true);
  await answer(page, "pass").tap();
  await expect(promptBar(page)).toContainText("Porter: Your hand is over its limit: discard 3");
  for (const place of [0, 1, 2]) await hand(page).nth(place).tap();
  await answer(page, "confirm").tap();
  await expect(promptBar(page)).toContainText("Smith: Your play phase");
  expect(await isLowest(2)).toBe(true);
  await expect(seat(page, 2)).toContainText("Captain");
  await expect(hand(page)).toHaveCount(6);
  await expectTableFits(page);

  const socket = await ann.connect();
  await socket.request("match.resign", { match: socket.greeting.running[0].id });
  const rows = page.getByRole("dialog").getByRole("listitem");
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText("Defeat");
  await expect(rows).toHaveText([/②.*Winner.*Total score 6/, /④.*Winner/, /①.*Porter.*Total score 0/, /③.*Captain/]);
  expect(hall.output).not.toContain("a bot failed");
});
