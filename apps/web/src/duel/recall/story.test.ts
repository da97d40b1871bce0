import { expect, test, vi } from "vitest";
import { choose, lore, passUntil, playGames, startPosition } from "../testing/games.ts";
import { fallOf, verdictOf } from "../words/ending.ts";
import { plain, Voice } from "../words/sentence.ts";
import { skillBehind } from "./blame.ts";
import { storyOf } from "./story.ts";

vi.setConfig({ testTimeout: 120_000 });

function told(game, language = "en") {
  const voice = new Voice(
    lore,
    language,
    () => null,
    (seat) => `P${seat}`,
  );
  const events = game.events(null);
  const { falls } = storyOf(lore, events);
  return [...falls.map((fall) => fallOf(voice, fall, null)), verdictOf(voice, events) ?? []].map(plain);
}

test("in whole games every fall has a cause, every viewer gets the same story, and the tallies add up", () => {
  const blamed = new Set();
  for (const game of playGames(70)) {
    const events = game.events(null);
    const { falls, tallies } = storyOf(lore, events);
    const of = (wanted) => events.filter(({ type }) => type === wanted);
    const total = (rows, field) => rows.reduce((sum, row) => sum + row[field], 0);
    expect(falls.map(({ victim, killer }) => [victim.seat, killer?.seat])).toEqual(
      of("died").map(({ seat, killer }) => [seat, killer]),
    );
    expect(falls.filter(({ cause }) => cause.by === "unknown")).toEqual([]);
    expect(total(tallies, "taken")).toBe(total(of("damaged"), "amount"));
    expect(total(tallies, "healed")).toBe(total(of("healed"), "amount"));
    expect(total(tallies, "kills")).toBe(
      falls.filter(({ victim, killer }) => killer && killer.seat !== victim.seat).length,
    );
    const own = storyOf(lore, game.events(0));
    expect([own.tallies, own.falls.map(({ cause }) => cause)]).toEqual([tallies, falls.map(({ cause }) => cause)]);
    events.forEach(({ type, card }, at) => {
      if (type === "damaged" && !card) blamed.add(skillBehind(lore, events, at));
    });
  }
  expect(blamed.size).toBeGreaterThan(6);
  expect([...blamed].filter((skill) => !skill || !/伤害/.test(lore.skill(skill).text.zh))).toEqual([]);
});

test("a Slash fells the lord's last foe, and the tallies count the Peach that put it off", () => {
  const game = startPosition(
    [
      { hero: "zhang_fei", role: "lord", hand: ["slash", "slash", "slash", "slash"], equipment: ["kylin_bow"] },
      { hero: "huang_gai", role: "rebel", hp: 1, hand: ["peach"] },
      { hero: "lu_bu", role: "renegade", hp: 1, hand: [] },
      { hero: "gan_ning", role: "loyalist", hand: [] },
    ],
    { mode: "identity" },
  );
  choose(game, 0, { use: "slash" }, [1]);
  passUntil(game, ({ options }) => options.some(({ use }) => use === "peach"));
  choose(game, 1, { use: "peach" });
  for (const target of [1, 2]) {
    choose(game, 0, { use: "slash" }, [target]);
    passUntil(game);
  }
  expect(told(game)).toEqual([
    "Huang Gai fell to Zhang Fei's Slash",
    "Lü Bu fell to Zhang Fei's Slash",
    "Goal met for Lord, Loyalist: Stay alive, and outlast every rebel and the renegade",
  ]);
  expect(storyOf(lore, game.events(2)).tallies.slice(0, 2)).toEqual([
    { dealt: 3, taken: 0, healed: 0, kills: 2 },
    { dealt: 0, taken: 2, healed: 1, kills: 0 },
  ]);
});

test.each([
  ["dian_wei", 4, "qiangxi", [1], ["吕布死于典韦的「强袭」", "P0获胜"]],
  ["huang_gai", 1, "kurou", [], ["黄盖因失去体力而阵亡", "P1获胜"]],
])("a fall by %s's skill is told as that", (hero, hp, skill, targets, lines) => {
  const game = startPosition([
    { hero, hp, hand: [] },
    { hero: "lu_bu", hp: 1, hand: [] },
  ]);
  choose(game, 0, { skill }, targets);
  passUntil(game);
  expect(told(game, "zh")).toEqual(lines);
});

const idle = (heroes) => heroes.map((hero) => ({ hero, hand: [] }));

test.each([
  ["resigned", "P1 resigned"],
  ["timeout", "P1 kept running out of time"],
  ["abandoned", "P1 stayed away too long"],
])("one who gives the game up is named: %s", (reason, verdict) => {
  const game = startPosition(idle(["zhang_fei", "lu_bu"]));
  game.apply({ type: "resign", seat: 1, reason });
  expect(told(game)).toEqual([verdict]);
});

test("at a larger table, one who leaves alive has given up, and one who leaves dead has not", () => {
  const seats = [{ hero: "huang_gai", hp: 1, hand: [] }, ...idle(["zhang_fei", "lu_bu", "gan_ning"])];
  const game = startPosition(seats, { mode: "team" });
  choose(game, 0, { skill: "kurou" });
  passUntil(game);
  for (const seat of [0, 2]) game.apply({ type: "resign", seat, reason: "resigned" });
  expect(storyOf(lore, game.events(null)).quitters).toEqual([2]);
});
