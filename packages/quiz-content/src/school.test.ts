import { createHash } from "node:crypto";
import { Random } from "@taoyuan/game";
import { markLine } from "@taoyuan/quiz/questions";
import { library, readContent } from "@taoyuan/quiz/testing/library";
import { Converter } from "opencc-js";
import { expect, test } from "vitest";
import { readTable } from "./files.ts";

const SCHOOL = ["school_primary", "school_junior", "school_senior"];
const poemsOf = (id) => JSON.parse(readContent(`banks/${id}.json`)).poems;
const textOf = (poem) => poem.sentences.join("");
const lettersOf = (poem) => textOf(poem).replace(/[，。？！；：、]/g, "");
const linesOf = (poem) => textOf(poem).match(/[^，。？！；：]+/gu);
const school = SCHOOL.flatMap(poemsOf);
const questions = SCHOOL.flatMap(typedQuestions);
const anthologies = ["tang", "song"].flatMap(poemsOf);

function typedQuestions(id) {
  const bank = library.bank(id);
  return bank.entries("typed_verse").map((entry) => bank.question(entry, "typed_verse", Random.fromText(id)));
}

test("the banks have the curriculum's 75, 40 and 40 pieces, in clean simplified characters", () => {
  const simplify = Converter({ from: "t", to: "cn" });
  expect(SCHOOL.map((id) => library.bank(id).pieces().length)).toEqual([75, 40, 40]);
  expect(school.filter((poem) => !/^([\u3400-\u9fff、]+[，。？！；：])+$/.test(textOf(poem)))).toEqual([]);
  expect(school.filter((poem) => simplify(textOf(poem)).replace("𪩘", "巘") !== textOf(poem))).toEqual([]);
});

test("the docs' counts of sources and checks are those of the tables", () => {
  const rows = ["primary", "junior", "senior"].flatMap((name) => readTable(`school/${name}.tsv`));
  const count = (column, value) => rows.filter((row) => row[column] === value).length;
  expect([count(3, "-"), count(2, "agreed"), count(2, "chosen")]).toEqual([19, 145, 10]);
});

test.each([
  "碧水东流至此回",
  "春风又绿江南岸",
  "远近高低各不同",
  "生当作人杰，死亦为鬼雄",
  "应怜屐齿印苍苔，小扣柴扉久不开",
  "白云生处有人家",
  "粉骨碎身浑不怕",
  "萧关逢候骑",
  "随君直到夜郎西",
  "床头屋漏无干处",
  "山河破碎风飘絮，身世浮沉雨打萍",
  "汩余若将不及兮",
  "空山凝云颓不流",
  "料得年年肠断处",
  "但愿长醉不愿醒",
  "绝域苍茫无所有",
])("%s reads as it is taught", (words) => {
  expect(school.filter((poem) => textOf(poem).includes(words))).toHaveLength(1);
});

test("a school piece that is in an anthology too reads the same there", () => {
  const twins = school.flatMap((poem) => {
    const lines = linesOf(poem).filter(({ length }) => length > 3);
    const twin = anthologies.find((other) => lines.filter((line) => textOf(other).includes(line)).length > 1);
    return twin ? [[lettersOf(poem), lettersOf(twin)]] : [];
  });
  expect(twins).toHaveLength(62);
  expect(twins.filter(([one, other]) => one !== other)).toEqual([]);
});

test("every line can be asked for", () => {
  const asked = new Set(questions.map(({ accepted, reveal }) => reveal.title + accepted[0]));
  const left = school.flatMap((poem) => linesOf(poem).filter((line) => !asked.has(poem.title + line)));
  expect(left).toEqual([]);
});

test.each(["t", "tw", "hk"])("every line is right when typed in traditional characters (%s)", (to) => {
  const convert = Converter({ from: "cn", to });
  const refused = questions
    .map(({ accepted: [line], characters }) => ({ line, characters, typed: convert(line) }))
    .filter(({ line, characters, typed }) => !markLine(line, characters, typed).correct);
  expect(refused.map(({ typed }) => typed)).toEqual([]);
});

test("a bank's pieces cover its entries in order", () => {
  for (const id of [...SCHOOL, "tang", "song"]) {
    const pieces = library.bank(id).pieces();
    expect(pieces.map(({ from }) => from)).toEqual([1, ...pieces.slice(0, -1).map(({ to }) => to + 1)]);
    expect(pieces.at(-1).to).toBe(library.bank(id).size);
  }
});

// Homework and saved options hold these ids. A piece may be added, but none may lose its id.
test("the pieces keep their ids", () => {
  const digests = [...SCHOOL, "tang", "song"].map((id) => {
    const ids = poemsOf(id).map((poem) => poem.id);
    expect(new Set(ids).size).toBe(ids.length);
    return createHash("sha256").update(ids.sort().join()).digest("hex").slice(0, 8);
  });
  expect(digests).toEqual(["03b4abc1", "01cef3c5", "7d2ec825", "9056edc9", "8a682e23"]);
});
