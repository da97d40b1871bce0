import { Random } from "@taoyuan/game";
import { describe, expect, test } from "vitest";
import { readPassage } from "./passages/read.ts";
import { library } from "./questions/testing/library.ts";
import { configFor, Sitting } from "./testing/sitting.ts";

const idsOf = (bank, ...titles) =>
  titles.map(
    (title) =>
      library
        .bank(bank)
        .pieces()
        .find((piece) => piece.title === title).id,
  );
const own = (text) => ({
  poems: readPassage(text, library.verse.commons()).pieces.map((piece, place) => ({
    ...piece,
    id: `p${place}`,
    kind: "",
  })),
});

describe("chosen poems", () => {
  const pieces = idsOf("school_primary", "江雪", "咏柳");

  test("practice asks for each of their lines once, and for no other", () => {
    const { items } = configFor({ challenge: "practice", bank: "school_primary", form: "typed_verse", pieces }).paper;
    const lines =
      "千山鸟飞绝 万径人踪灭 孤舟蓑笠翁 独钓寒江雪 碧玉妆成一树高 万条垂下绿丝绦 不知细叶谁裁出 二月春风似剪刀";
    expect(items.map(({ accepted }) => accepted[0]).sort()).toEqual(lines.split(" ").sort());
  });

  test.each([
    ["a built-in bank", { bank: "school_primary", pieces }, undefined, ["咏柳", "江雪"]],
    [
      "a pasted text",
      { bank: "mine", pieces: ["p1"] },
      own("《甲》\n一二三四，五六七八。\n《乙》\n春夏秋冬，东南西北。"),
      ["乙"],
    ],
  ])("a run on %s stays among them past the questions that were written out", (_, options, rows, titles) => {
    const run = new Sitting(
      JSON.parse(JSON.stringify(configFor({ challenge: "timed", form: "verse", ...options }, { rows }))),
    );
    for (let count = 0; count < 70; count++) run.guess(Random.fromText(count));
    expect([...new Set(run.view().solved.map(({ reveal }) => reveal.title))].sort()).toEqual(titles);
  });

  test.each([
    [{ bank: "tang", form: "verse", pieces: ["nothing"] }],
    [{ bank: "cet4", form: "word_meaning", pieces }],
    [{ bank: "school_primary", form: "verse", pieces, from: 1, to: 2 }],
  ])("%j has nothing to ask", (options) => {
    expect(configFor({ challenge: "practice", ...options }).paper).toBeNull();
  });
});

describe("a typed line", () => {
  function type(poem, cue, text) {
    const config = configFor({ challenge: "practice", bank: "mine", form: "typed_verse" }, { rows: own(poem) });
    config.paper.items = config.paper.items.filter((item) => item.cue.text === cue);
    const run = new Sitting(config);
    run.act({ prompt: 1, text });
    const { correct, slips } = run.view().solved[0].mark;
    return slips ?? correct;
  }
  const SPRING = "举头望明月，低头思故乡。";

  test.each(["低头思故乡", " 低头 思故乡。", "低頭思故鄉", "“低头，思故乡！”", "低头\u3000思故乡\u200b."])(
    "%j is right",
    (text) => {
      expect(type(SPRING, "举头望明月", text)).toBe(true);
    },
  );

  test.each([
    ["低头思古乡", { given: [3], answer: [3] }],
    ["低头，丝故香", { given: [3, 5], answer: [2, 4] }],
    ["低头故乡", { given: [], answer: [2] }],
    ["低下头思故乡", { given: [1], answer: [] }],
    ["𠀀头思故相", { given: [0, 4], answer: [0, 4] }],
    ["", false],
    ["？？", false],
  ])("%j is marked %j", (text, marked) => {
    expect(type(SPRING, "举头望明月", text)).toEqual(marked);
  });

  test("wide digits are digits, and a traditional text takes simplified answers", () => {
    expect(type("那是一个秋天，在1949年。", "那是一个秋天", "在１９４９年")).toBe(true);
    expect(type("舉頭望明月，低頭思故鄉。", "舉頭望明月", "低头思故乡")).toBe(true);
  });

  test("干 is no way to write the 乾 of 乾坤, though 乾 is one to write 干", () => {
    expect(type("不要人夸好颜色，只留清气满乾坤。", "不要人夸好颜色", "只留清气满干坤")).toEqual({
      given: [5],
      answer: [5],
    });
    expect(type("春蚕到死丝方尽，蜡炬成灰泪始干。", "春蚕到死丝方尽", "蠟炬成灰淚始乾")).toBe(true);
  });

  test("a refrain is shown with enough before it to leave one answer", () => {
    const pieces = idsOf("school_junior", "关雎");
    const { items } = configFor({ challenge: "practice", bank: "school_junior", form: "typed_verse", pieces }).paper;
    expect(items.find(({ accepted }) => accepted[0] === "琴瑟友之").cue.text).toBe("左右采之。窈窕淑女");
  });

  test.each(["practice", "live"])(
    "in %s nobody is sent a line before it is answered, nor the rest of its poem after",
    (challenge) => {
      const pieces = idsOf("school_senior", "涉江采芙蓉");
      const more = challenge === "live" ? { hostPlays: false } : {};
      const config = configFor({ challenge, bank: "school_senior", form: "typed_verse", pieces, ...more });
      config.paper.items = config.paper.items.filter(({ accepted }) => accepted[0] === "涉江采芙蓉");
      const seat = challenge === "live" ? 1 : 0;
      const sitting = new Sitting(config, { seats: seat + 1 });
      if (challenge === "live") sitting.timeOut();
      expect(sitting.match.prompt(seat)).toMatchObject({
        text: "兰泽多芳草",
        hint: "□□□□□",
        source: "古诗十九首",
        speak: null,
      });
      expect(JSON.stringify(sitting.told)).not.toContain("芙蓉");
      sitting.act({ prompt: 1, text: "涉江采芙容" }, seat);
      const [{ reveal, mark, marks }] = sitting.view(0).solved;
      expect(reveal.sentences).toEqual(["涉江采芙蓉，兰泽多芳草。"]);
      expect((mark ?? marks[seat]).slips).toEqual({ given: [4], answer: [4] });
    },
  );
});

describe("a pasted text's wrong options", () => {
  function questionsOf(text, times) {
    const bank = library.verse.own(own(text).poems);
    const random = Random.fromText(text);
    return Array.from({ length: times }, () =>
      bank.entries("verse").map((entry) => bank.question(entry, "verse", random)),
    ).flat();
  }

  test("a couplet borrows lines of its length, and no other reading of its own", () => {
    for (const { options, cue } of questionsOf("举头望山月，低头思故乡。", 100)) {
      expect(new Set(options).size).toBe(4);
      expect(options.filter((line) => line.length !== 5 || line === cue.text || line === "举头望明月")).toEqual([]);
    }
  });

  test("prose offers only its own lines, and their lengths don't tell the answer", () => {
    const text =
      "水陆草木之花，可爱者甚蕃。晋陶渊明独爱菊。自李唐来，世人甚爱牡丹。予独爱莲之出淤泥而不染，濯清涟而不妖，中通外直，不蔓不枝，香远益清，亭亭净植，可远观而不可亵玩焉。";
    const questions = questionsOf(text, 100);
    expect(questions.flatMap(({ options }) => options).filter((line) => !text.includes(line))).toEqual([]);
    for (const pick of [Math.max, Math.min]) {
      const chances = questions.map(({ options, answer }) => {
        const guessed = options.filter(({ length }) => length === pick(...options.map((line) => line.length)));
        return guessed.includes(options[answer]) ? 1 / guessed.length : 0;
      });
      expect(chances.reduce((sum, chance) => sum + chance) / questions.length).toBeLessThan(0.3);
    }
  });

  test("a long text shows only the sentences around the answer", () => {
    const sentences = Array.from({ length: 200 }, (_, n) => `第${n}句的上半，第${n}句的下半。`);
    for (const { reveal, options, answer } of questionsOf(sentences.join(""), 1).slice(95, 105)) {
      expect(reveal.sentences).toHaveLength(7);
      expect(reveal.sentences[reveal.at]).toContain(options[answer]);
    }
  });
});
