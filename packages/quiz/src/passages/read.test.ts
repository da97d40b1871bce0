import { Random } from "@taoyuan/game";
import { describe, expect, test } from "vitest";
import { library, readContent } from "../questions/testing/library.ts";
import { readPassage } from "./read.ts";

const read = (text) => readPassage(text, library.verse.commons());
const linesOf = ({ sentences }) => sentences.join("").match(/[^，。？！；：]+/gu);
const brief = (text) => read(text).pieces.map((piece) => [piece.title, piece.author, linesOf(piece).join(" ")]);

// Neither its title nor its poet is in any bank.
const LINES = "白日不到处 青春恰自来 苔花如米小 也学牡丹开";
const BODIES = {
  "a couplet to a row": "白日不到处，青春恰自来。\n苔花如米小，也学牡丹开。",
  "a line to a row": "白日不到处，\n青春恰自来。\n苔花如米小，\n也学牡丹开。",
  "one row": "白日不到处，青春恰自来。苔花如米小，也学牡丹开。",
  "narrow marks": "白日不到处, 青春恰自来. \n苔花如米小, 也学牡丹开.",
  "no closing marks": "白日不到处，青春恰自来\n苔花如米小，也学牡丹开",
  "bare rows": LINES.replaceAll(" ", "\n"),
  "bare, with spaces": LINES,
  "bare, with tabs and wide spaces": "白日不到处\t青春恰自来\n苔花如米小\u3000\u3000也学牡丹开",
  "bare couplets": "白日不到处青春恰自来\n苔花如米小也学牡丹开",
  unbroken: LINES.replaceAll(" ", ""),
  "slashes between lines": LINES.replaceAll(" ", "/"),
  "slashes for pauses": "白日/不到处，青春/恰自来。\n苔花/如米小，也学/牡丹开。",
  "spaced characters": "白 日 不 到 处 ， 青 春 恰 自 来 。\n苔 花 如 米 小 ， 也 学 牡 丹 开 。",
  "footnotes and pinyin":
    "白日①不到处，青春[2]恰(qià)自来。\ntái huā rú mǐ xiǎo\n苔花如米小，也学牡丹开。（一作：亦学）",
  "radicals from a PDF": "⽩⽇不到处，⻘春恰⾃来。\n苔花如⽶⼩，也学牡丹开。",
};
const HEADINGS = {
  "": ["", ""],
  "咏苔\n": ["咏苔", ""],
  "《咏苔》\n": ["咏苔", ""],
  "咏苔\n\n": ["咏苔", ""],
  "咏苔\n随园\n": ["咏苔", "随园"],
  "咏苔\n[清] 随园\n": ["咏苔", "随园"],
  "咏苔\n清·随园\n\n": ["咏苔", "随园"],
  "咏苔\n随园〔清代〕\n": ["咏苔", "随园"],
  "# 咏苔\n作者：随园\n": ["咏苔", "随园"],
  "咏苔（清）随园\n": ["咏苔", "随园"],
  "《咏苔》随园\n": ["咏苔", "随园"],
  "咏苔 袁枚 ": ["咏苔", "袁枚"],
  "咏苔 其一\n清 袁枚\n": ["咏苔·其一", "袁枚"],
  "园中咏青苔\n": ["园中咏青苔", ""],
};

describe("a poem reads the same", () => {
  test.each(Object.keys(BODIES))("with %s, under any heading", (name) => {
    for (const [heading, [title, author]] of Object.entries(HEADINGS)) {
      expect(brief(heading + BODIES[name]), heading).toEqual([[title, author, LINES]]);
    }
  });

  test.each([
    ["Windows line ends and a byte order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`],
    ["numbered rows", (text) => text.replace(/^/gm, "12. ")],
    ["an empty row after each", (text) => text.replaceAll("\n", "\n\n")],
    ["indents and invisible characters", (text) => text.replace(/^/gm, "\u00a0\u3000 \u200b")],
    [
      "a translation and notes below",
      (text) => `${text}\n\n译文\n阳光照不到的地方，生命照常萌动。\n注释\n白日：太阳。`,
    ],
  ])("with %s", (_, paste) => {
    for (const body of Object.values(BODIES))
      expect(brief(paste(`咏苔\n清 袁枚\n${body}`))).toEqual([["咏苔", "袁枚", LINES]]);
  });
});

test("every school piece, pasted with and without its heading and punctuation, keeps its lines", () => {
  const poems = ["primary", "junior", "senior"].flatMap(
    (id) => JSON.parse(readContent(`banks/school_${id}.json`)).poems,
  );
  const misread = poems.flatMap((poem) => {
    const heading = `${poem.title.replace(/（.*/, "")}\n${poem.author}\n`;
    const bodies = [poem.sentences.join("\n"), poem.sentences.join(""), linesOf(poem).join("\n")];
    return bodies
      .flatMap((body) => [body, heading + body])
      .filter((text) => read(text).pieces.map(linesOf).join("|") !== linesOf(poem).join());
  });
  expect(misread).toEqual([]);
});

test("several poems are told apart by their titles, and stanzas are not", () => {
  const snow = "千山鸟飞绝 万径人踪灭 孤舟蓑笠翁 独钓寒江雪";
  const both = [
    ["咏苔", "", LINES],
    ["寒江", "", snow],
  ];
  const marked = "千山鸟飞绝，万径人踪灭。\n孤舟蓑笠翁，独钓寒江雪。";
  expect(brief(`咏苔\n${BODIES["one row"]}\n寒江\n${marked}`)).toEqual(both);
  expect(brief(`本周背诵\n\n1. 咏苔\n${BODIES["one row"]}\n\n2. 寒江\n${marked}`)).toEqual(both);
  expect(brief(`咏苔\n${BODIES["bare rows"]}\n\n寒江\n${snow}`)).toEqual(both);
  expect(brief(`咏苔\n${BODIES["bare rows"]}\n\n${snow}`)).toEqual([["咏苔", "", `${LINES} ${snow}`]]);
  expect(brief(`${BODIES["one row"]}\n——袁枚`)).toEqual([["", "袁枚", LINES]]);
  expect(brief(`${BODIES["bare rows"]}\n袁枚`)).toEqual([["", "袁枚", LINES]]);
});

test("prose keeps its clauses, though a page wrapped them, and its quotations and numbers", () => {
  const { pieces } = read("陋室铭\n山不在高，有仙则名。水不在深，有龙则灵。斯是陋\n室，惟吾德馨。孔子云：“何陋之有？”");
  expect(pieces).toEqual([
    {
      title: "陋室铭",
      author: "",
      sentences: ["山不在高，有仙则名。", "水不在深，有龙则灵。", "斯是陋室，惟吾德馨。", "孔子云：何陋之有？"],
    },
  ]);
  expect(brief("1949 年的秋天，气温是 3.5 度……他读了《水经》——一本老书。")).toEqual([
    ["", "", "1949年的秋天 气温是3.5度 他读了《水经》 一本老书"],
  ]);
});

test("free verse without a title loses no line", () => {
  const lines = ["窗外的雨", "下了整整一夜", "我数着", "一滴 又一滴", "直到天亮。"];
  expect(brief(lines.join("\n"))).toEqual([["", "", lines.join(" ").replace("。", "")]]);
});

test("what is left out or guessed at is named", () => {
  const { remarks } = read(`bái rì\n${BODIES.unbroken}\n\n《残句》\n只有一句(注)。\n《待补》\n赏析\n好诗。`);
  expect(remarks.map(({ reason, text }) => `${reason} ${text}`).sort()).toEqual([
    "commentary 赏析",
    `cut ${BODIES.unbroken}`,
    "heading 待补",
    "not_chinese bái rì",
    "note (注)",
    "one_line 只有一句。",
  ]);
});

test.each([
  ["", /two lines/],
  ["，。！", /two lines/],
  ["白日不到处", /two lines/],
  ["Two roads diverged,\nAnd sorry I could not", /word list/],
  ["apple 苹果\npear 梨", /word list/],
  [`${"长".repeat(61)}，短句。`, /over 60 characters/],
  [Array.from({ length: 51 }, (_, n) => `《第${n}首》\n一句，两句。`).join("\n"), /at most 50 pieces/],
])("%j is refused with its cause", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("any jumble is refused, or gives a bank whose questions can all be asked", () => {
  const random = Random.fromText("jumbles");
  const bits = [..."山水月𠀀，。？：、 \n\n《》()/—1a", "李白", "唐", "\n\n", "白日依山尽", "译文"];
  let banks = 0;
  for (let round = 0; round < 300; round++) {
    const text = Array.from({ length: 30 }, () => random.pick(bits)).join("");
    let pieces;
    try {
      ({ pieces } = read(text));
    } catch (error) {
      expect(error.name, text).toBe("Refusal");
      continue;
    }
    banks++;
    const bank = library.verse.own(pieces.map((piece) => ({ ...piece, id: "a", kind: "" })));
    for (const entry of bank.entries("verse")) {
      expect(new Set(bank.question(entry, "verse", random).options).size, text).toBe(4);
      expect(bank.question(entry, "typed_verse", random).characters, text).not.toEqual([]);
    }
  }
  expect(banks).toBeGreaterThan(100);
});
