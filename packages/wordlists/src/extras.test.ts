// Units, examples and the columns that are left out. The examples are model-written and model-labelled.
import { expect, test } from "vitest";
import { readWordList } from "./read.ts";
import { workbook } from "./testing/files.ts";

const read = (file) => readWordList(Buffer.from(Array.isArray(file) ? file.join("\n") : file));
const KEPT = [
  { word: "cat", phonetic: "", meaning: "猫", unit: "Unit 1", example: "The cat sleeps. 猫在睡觉。" },
  { word: "dog", phonetic: "", meaning: "狗", unit: "Unit 1", example: "Dogs can swim. 狗会游泳。" },
  { word: "pig", phonetic: "", meaning: "猪", unit: "Unit 2", example: "A pig is here. 猪在这里。" },
  { word: "look after", phonetic: "", meaning: "照顾", unit: "Unit 2", example: "I look after it well. 我照顾它。" },
];
const each = (write) => KEPT.map((entry, place) => write({ ...entry, halves: entry.example.split(/(?<=\.) /) }, place));
const merged = (unit, place) => (place % 2 ? "" : unit);
const headed = (write) => each((e, place) => [...(place % 2 ? [] : [e.unit]), write(e)]).flat();
const sheet = (unit) => [
  ["单词", "释义", "例句"],
  ...KEPT.filter((e) => e.unit === unit).map((e) => [e.word, e.meaning, e.example]),
];

test.each(
  Object.entries({
    "Chinese headers": ["单元,单词,释义,例句", ...each((e) => [e.unit, e.word, e.meaning, e.example])],
    "English headers": ["Word,Example sentence,Meaning,Module", ...each((e) => [e.word, e.example, e.meaning, e.unit])],
    "headers of one's own": ["范围,单词,释义,怎么用", ...each((e) => [e.unit, e.word, e.meaning, e.example])],
    "no header": each((e) => [e.unit, e.word, e.meaning, ...e.halves]),
    "the example's translation apart": [
      "单元,单词,释义,例句,例句翻译",
      ...each((e) => [e.unit, e.word, e.meaning, ...e.halves]),
    ],
    "that under a meaning's name": [
      "单元,单词,释义,例句,翻译",
      ...each((e) => [e.unit, e.word, e.meaning, ...e.halves]),
    ],
    "that before the example and the meaning": [
      "Translation,Example,Meaning,Word,Unit",
      ...each((e) => [...e.halves.toReversed(), e.meaning, e.word, e.unit]),
    ],
    "merged units": workbook({
      a: [
        ["单元", "单词", "释义", "例句"],
        ...each((e, place) => [merged(e.unit, place), e.word, e.meaning, e.example]),
      ],
    }),
    "units on rows of their own": ["单元,单词,释义,例句", ...headed((e) => ["", e.word, e.meaning, e.example])],
    "headings between the rows": ["单词,释义,例句", ...headed((e) => [e.word, e.meaning, e.example])],
    "a sheet for each unit": workbook({ "Unit 1": sheet("Unit 1"), "Unit 2": sheet("Unit 2") }),
    "headings over lines": headed((e) => `${e.word} ${e.meaning}\n  e.g. ${e.example}`),
    "labelled lines": each((e) => `单词：${e.word}\n释义：${e.meaning}\n例句：${e.example}\n单元：${e.unit}`),
    JSON: JSON.stringify(KEPT),
    "JSON with several examples": JSON.stringify(
      each(({ word, meaning, unit, halves: [en, zh] }) => ({
        word,
        meaning,
        unit,
        examples: [{ en, zh }, { en: "No." }],
      })),
    ),
  }),
)("units and examples are kept from %s", async (_, file) => {
  expect(await read(file)).toEqual({ entries: KEPT, skipped: [], warnings: [], leftOut: [] });
});

test.each([
  [
    "a table",
    ["序号,Unit,Lesson,单词,释义,备注,空", "1,1,2,cat,猫,,", "2,1,3,dog,狗,重点,"],
    ["序号 1", "Lesson 2", "备注 重点"],
  ],
  ["a table with no header", ["1,cat,猫", "2,dog,狗"], [" 1"]],
  ["a second meaning in English", ["word,definition,translation", "cat,a pet,猫"], ["definition a pet"]],
  [
    "JSON",
    '[{"id": 7, "word": "cat", "meaning": "猫", "synonyms": ["kitty"], "note": ""}]',
    ["id 7", "synonyms kitty"],
  ],
  ["Anki", ["#separator:tab", "#tags column:3", "cat\t猫\tpets"], ["tags "]],
])("the columns that are left out of %s are named", async (_, file, names) => {
  expect((await read(file)).leftOut.map(({ name, text }) => `${name} ${text}`)).toEqual(names);
});

test("a word may come again in a later unit, but not in its own", async () => {
  for (const file of ["word,meaning,unit\ncat,猫,1\ncat,猫,2\ncat,猫,2", "Unit 1\ncat 猫\nUnit 2\ncat 猫\ncat 猫"]) {
    const { entries, skipped } = await read(file);
    expect([entries.map(({ unit }) => unit.at(-1)), skipped.map(({ reason }) => reason)]).toEqual([
      ["1", "2"],
      ["duplicate"],
    ]);
  }
});

test.each([
  [
    "an empty cell, where each row names its unit",
    "word,meaning,unit\ncat,猫,1\ndog,狗,1\npig,猪,",
    ["1", "1", undefined],
  ],
  ["a title", "Unit 1 单词表\ncat 猫\ndog 狗", [undefined, undefined]],
  [
    "a lesson within a unit",
    "Unit 1\nLesson 1\ncat 猫\nLesson 2\ndog 狗\nUnit 2\npig 猪",
    ["Unit 1", "Unit 1", "Unit 2"],
  ],
])("no unit comes of %s", async (_, file, units) => {
  expect((await read(file)).entries.map(({ unit }) => unit)).toEqual(units);
});

test("an example is whole despite an unquoted comma, and one that is too long goes with a warning", async () => {
  const { entries, warnings } = await read([
    "word,meaning,example",
    "cat,猫,Yes, a cat.",
    `dog,狗,${"dog ".repeat(200)}`,
  ]);
  expect(entries.map(({ example }) => example)).toEqual(["Yes, a cat.", undefined]);
  expect(warnings.map(({ reason }) => reason)).toEqual(["joined", "example_lost"]);
});

test("a column of too many units is left out, and the list is read", async () => {
  const { entries, leftOut } = await read([
    "word,meaning,unit",
    ...Array.from({ length: 501 }, (_, n) => `word${n},词${n},${n}`),
  ]);
  expect([entries.length, entries.some(({ unit }) => unit), leftOut]).toEqual([
    501,
    false,
    [{ name: "unit", text: "0" }],
  ]);
});
