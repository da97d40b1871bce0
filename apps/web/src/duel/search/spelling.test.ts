import { builtInPacks } from "@taoyuan/duel-packs";
import { expect, test } from "vitest";
import { read } from "./pinyin.ts";
import { namesHero } from "./spelling.ts";

const heroes = builtInPacks.flatMap((pack) => pack.heroes ?? []);
const found = (search, reader = read) => heroes.filter((hero) => namesHero(search, hero, reader)).map(({ id }) => id);
const unspelled = (zh) => ({ id: "x1", name: { zh, en: "X" } });

test.each(["lu bu", "lubu", "lv bu", "Lü Bu", "lǚ bù", " LU'BU ", "ｌｕｂｕ", "吕布", "吕b"])(
  "%s finds Lü Bu",
  (search) => {
    expect(found(search).sort()).toEqual(["lu_bu", "shen_lu_bu"]);
  },
);

test("initials and beginnings find names from any syllable on", () => {
  expect(found("lb")).toEqual(expect.arrayContaining(["lu_bu", "liu_bei"]));
  expect(found("lb")).not.toContain("lu_meng");
  expect(found("zgl").sort()).toEqual(["shen_zhuge_liang", "wolong", "zhuge_liang"]);
  expect(found("zhuge")).toEqual(expect.arrayContaining(found("zgl")));
  expect(found("dragon")).toEqual(["wolong"]);
  expect(found("lv xun")).toEqual([]);
});

test("a blank finds everyone, and signs alone find nobody", () => {
  expect(found("  ")).toHaveLength(heroes.length);
  expect(found("(*")).toEqual([]);
});

test("plain letters work before the dictionary is here", () => {
  expect(found("lv bu", null)).toContain("lu_bu");
  expect(found("zhuge", null)).toContain("zhuge_liang");
});

test("the dictionary reads every built-in name as its id spells it", () => {
  expect(heroes.length).toBeGreaterThan(100);
  expect(heroes.filter(({ id, name }) => !namesHero(id, unspelled(name.zh), read)).map(({ id }) => id)).toEqual([]);
});

test.each([
  ["夏侯惇", "xhd"],
  ["荀彧", "xun yu"],
  ["乐进", "yuejin"],
  ["乐进", "lejin"],
  ["曹彰", "caozhang"],
  ["张郃", "zhanghe"],
  ["刘禅", "liushan"],
  ["SP·尉迟恭", "yuchigong"],
])("a host's own %s is found by %s", (zh, search) => {
  expect(namesHero(search, unspelled(zh), read)).toBe(true);
});
