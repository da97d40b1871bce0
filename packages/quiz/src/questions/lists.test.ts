import { Random } from "@taoyuan/game";
import { describe, expect, test } from "vitest";
import { Library } from "./library.ts";
import { parseMeaning } from "./meaning.ts";
import { library, readContent } from "./testing/library.ts";
import { isAccepted } from "./typed.ts";

const listOf = (meanings) => library.fromList(Object.entries(meanings).map(([word, meaning]) => ({ word, meaning })));
const ask = (bank, word, form, seed = 0) => bank.question(bank.find(word, form), form, Random.fromText(seed));
const optionsSeen = (bank, word, form) =>
  new Set(Array.from({ length: 60 }, (_, seed) => ask(bank, word, form, seed).options).flat());

test.each([
  [
    "n. 书, 书籍 vt. 预订",
    [
      ["n", "书", "书籍"],
      ["v", "预订"],
    ],
  ],
  ["vt.& vi. 跑；经营", [["v", "跑", "经营"]]],
  ["苹果(n.)", [["", "苹果"]]],
  ["[a.] ①大的 ②重要的", [["adj", "大的", "重要的"]]],
  ["1. 银行\n2. 河岸", [["", "银行", "河岸"]]],
  ["开（门, 窗）；打开 开启", [["", "开（门, 窗）", "打开", "开启"]]],
  ["a round, sweet fruit; its tree", [["", "a round, sweet fruit", "its tree"]]],
  ["the children of a man.", [["", "the children of a man."]]],
])("the meaning %j is read", (meaning, parts) => {
  expect(parseMeaning(meaning).map(({ pos, senses }) => [pos, ...senses])).toEqual(parts);
});

describe("a player's list", () => {
  test("has the forms that its entries allow", () => {
    expect(listOf({ apple: "苹果" }).forms).toEqual(["word_meaning", "meaning_word", "spelling", "typed_spelling"]);
    expect(listOf({ "give up": "放弃" }).forms).toEqual(["typed_spelling", "phrase_meaning", "meaning_phrase"]);
    expect(listOf({ "help sb. out": "帮忙", I: "我" }).forms).toEqual([
      "word_meaning",
      "meaning_word",
      "phrase_meaning",
      "meaning_phrase",
      "entry_meaning",
      "meaning_entry",
    ]);
    expect(listOf({ apple: "" }).forms).toEqual([]);
  });

  test("of one entry borrows all its wrong options, of its own shape and style", () => {
    for (const option of optionsSeen(listOf({ apple: "苹果" }), "apple", "word_meaning"))
      expect(option).toMatch(/^[^；a-z]+$/);
    for (const option of optionsSeen(listOf({ "give up": "放弃" }), "give up", "meaning_phrase"))
      expect(option).toContain(" ");
  });

  test("of three uses its own words, so that knowing the list does not give the answer", () => {
    const { options } = ask(listOf({ apple: "苹果", run: "跑", zymurgy: "酿造学" }), "apple", "meaning_word");
    expect(options).toEqual(expect.arrayContaining(["apple", "run", "zymurgy"]));
    expect(new Set(options).size).toBe(4);
  });

  test("borrows everyday words of its level, also for a word that no list has", () => {
    const wordsOf = (...ids) =>
      ids.map((id) => library.bank(id)).flatMap((bank) => Array.from({ length: bank.size }, (_, n) => bank.key(n)));
    const school = wordsOf(...Array.from({ length: 9 }, (_, n) => `grade${n + 1}`));
    const beyond = (meanings, known) =>
      [...optionsSeen(listOf(meanings), Object.keys(meanings)[0], "meaning_word")].filter(
        (word) => !(word in meanings || known.includes(word)),
      );
    expect(beyond({ wonton: "馄饨", apple: "苹果" }, school)).toEqual([]);
    expect(beyond({ wonton: "馄饨" }, school)).toEqual([]);
    const hard = { sycophant: "n. 谄媚者", ephemeral: "adj. 短暂的" };
    expect(beyond(hard, school)).not.toEqual([]);
    expect(beyond(hard, wordsOf("cet4"))).toEqual([]);
  });

  test.each([3, 40])("with %i other words offers none of its slurs or obscenities as a wrong option", (others) => {
    const coarse = { bullshit: "胡说", bitch: "母狗", outcaste: "贱民", harlot: "妓女" };
    const plain = Array.from({ length: others }, (_, n) => [`term${n}`, String.fromCodePoint(0x5000 + n)]);
    const bank = listOf({ ...coarse, ...Object.fromEntries(plain) });
    const seen = ["word_meaning", "meaning_word"].flatMap((form) => [...optionsSeen(bank, "term0", form)]);
    expect(seen).toContain("term1");
    expect(seen.filter((text) => Object.entries(coarse).flat().includes(text))).toEqual([]);
    expect(ask(bank, "bitch", "word_meaning").options).toContain("母狗");
  });

  test("makes nothing obscene by misspelling", () => {
    const bank = listOf({ shutter: "快门", counter: "柜台", decker: "层", passport: "护照", funky: "时髦的" });
    const seen = bank.entries("spelling").flatMap((entry) => [...optionsSeen(bank, bank.key(entry), "spelling")]);
    expect(seen.filter((text) => /shit|cunt|dick|piss|fuck/.test(text))).toEqual([]);
  });

  test("asks its words and phrases together, each in its own form", () => {
    const bank = listOf({ apple: "苹果", "give up": "放弃" });
    const formsOf = (form) => bank.entries(form).map((entry) => ask(bank, bank.key(entry), form).form);
    expect(bank.forms).toEqual(expect.arrayContaining(["entry_meaning", "meaning_entry"]));
    expect(formsOf("entry_meaning")).toEqual(["word_meaning", "phrase_meaning"]);
    expect(formsOf("meaning_entry")).toEqual(["meaning_word", "meaning_phrase"]);
  });

  test("shows an example only with the answer", () => {
    const bank = library.fromList([{ word: "apple", meaning: "苹果", example: "An apple a day." }]);
    const { reveal, ...asked } = ask(bank, "apple", "meaning_word");
    expect(reveal.example).toBe("An apple a day.");
    expect(JSON.stringify(asked)).not.toContain("a day");
  });

  test("with English definitions keeps to them", () => {
    const meanings = { cat: "a pet that purrs", run: "to move fast", red: "the colour of blood", sun: "our star" };
    expect(optionsSeen(listOf(meanings), "cat", "word_meaning")).toEqual(new Set(Object.values(meanings)));
  });

  test("with too few English definitions borrows English ones, also beside Chinese meanings", () => {
    const bank = listOf({ cat: "a pet that purrs", "give up": "to stop trying", dog: "狗", pig: "猪", cow: "牛" });
    for (const [word, form] of [
      ["cat", "word_meaning"],
      ["give up", "phrase_meaning"],
    ]) {
      expect([...optionsSeen(bank, word, form)].join()).toMatch(/^[a-z ,'-]+$/);
    }
    expect([...optionsSeen(bank, "dog", "word_meaning")].join()).not.toMatch(/[a-z]{3}/);
  });

  test.each([
    ["mum (mom)", "mum", "mom"],
    ["colour / color", "colour", "color"],
    ["colo(u)r", "colour", "color"],
    ["centre (center)", "centre", "center"],
    ["lift (AmE elevator)", "lift", "elevator"],
    ["child (pl. children)", "child"],
    ["man (men)", "man"],
    ["swim (swam, swum)", "swim"],
  ])("asks %s as a word", (written, ...spellings) => {
    const [word] = spellings;
    const bank = listOf({ [written]: "某物" });
    expect(bank.forms).toEqual(expect.arrayContaining(["word_meaning", "meaning_word", "typed_spelling"]));
    expect(bank.forms).not.toContain("phrase_meaning");
    expect(ask(bank, written, "word_meaning").cue).toMatchObject({ text: written, speak: word });
    for (const form of bank.forms.filter((each) => ["meaning_word", "spelling"].includes(each))) {
      const { options, answer } = ask(bank, written, form);
      expect(options[answer]).toBe(word);
      expect(
        [...optionsSeen(bank, written, form)].filter((text) => /[ (]/.test(text) || spellings.includes(text)),
      ).toEqual([word]);
    }
    expect(ask(bank, written, "typed_spelling")).toMatchObject({
      key: written,
      hint: word[0].padEnd(word.length, "_"),
    });
    expect(new Set(ask(bank, written, "typed_spelling").accepted)).toEqual(new Set(spellings));
    // As a book of mistakes may hold it.
    expect(ask(bank, written, "phrase_meaning").form).toBe("phrase_meaning");
  });

  test.each(["look (at)", "(be) able", "turn on/off", "ice cream (AmE)"])("asks %s as a phrase", (written) => {
    expect(listOf({ [written]: "某事" }).forms).toEqual(["phrase_meaning", "meaning_phrase"]);
  });

  test.each([
    ["（复geese） n. 鹅", "n. 鹅"],
    ["n. (pl. geese) 鹅", "n. 鹅"],
    ["noun 鹅；verb (informal) 戳", "n. 鹅 v. (informal) 戳"],
    ["(adj.) 傻的", "adj. 傻的"],
    ["(家养的)鹅", "(家养的)鹅"],
  ])("asks with %s as %s", (meaning, cue) => {
    expect(ask(listOf({ goose: meaning }), "goose", "meaning_word")).toMatchObject({
      cue: { text: cue },
      reveal: { meaning },
    });
  });

  test("never offers a synonym, whether the list, the dictionary or WordNet knows it", () => {
    const bank = listOf({ almost: "几乎", nearly: "将近", buy: "买", purchase: "采办", blick: "闪；亮", zorp: "亮" });
    expect(optionsSeen(bank, "almost", "meaning_word")).not.toContain("nearly");
    expect(optionsSeen(bank, "buy", "word_meaning")).not.toContain("采办");
    expect(optionsSeen(bank, "zorp", "meaning_word")).not.toContain("blick");
    expect(optionsSeen(bank, "zorp", "meaning_word")).toContain("buy");
  });

  test("keeps apart phrases that only the project's own list of synonyms links", () => {
    const bank = listOf({ "thanks to": "多亏", "because of": "由于", "get on": "上车" });
    expect(optionsSeen(bank, "thanks to", "meaning_phrase")).not.toContain("because of");
    const morning = listOf({ "get up": "起床", "wake up": "醒来", "get on": "上车" });
    expect(optionsSeen(morning, "get up", "meaning_phrase")).not.toContain("wake up");
  });

  test("in which all words mean the same borrows instead", () => {
    const bank = listOf(Object.fromEntries([..."bcdfghjklm"].map((letter) => [`zo${letter}ix`, "好"])));
    expect([...optionsSeen(bank, "zobix", "meaning_word")].filter((word) => /^zo.ix$/.test(word))).toEqual(["zobix"]);
  });

  test("joins the rows of one word, and takes a missing phonetic from the dictionary", () => {
    const rows = ["银行", "河岸", "银行"].map((meaning) => ({ word: "bank", meaning }));
    const bank = library.fromList([...rows, { word: "zorp", phonetic: "/zɔːp/", meaning: "亮" }]);
    expect(bank.size).toBe(2);
    expect(ask(bank, "bank", "word_meaning").reveal).toMatchObject({ meaning: "银行；河岸", phonetic: "bæŋk" });
    expect(ask(bank, "zorp", "word_meaning").cue).toEqual({
      text: "zorp",
      direction: null,
      phonetic: "zɔːp",
      speak: "zorp",
    });
  });

  test("hides the word where a meaning or a phonetic quotes it", () => {
    const bank = library.fromList([
      { word: "basic", phonetic: "Basic", meaning: "BASIC语言；基本的" },
      { word: "cat", meaning: "猫 (Cats catch mice)" },
      { word: "c++", meaning: "C++语言" },
    ]);
    expect(ask(bank, "basic", "spelling").cue).toEqual({
      text: "基本的",
      direction: null,
      phonetic: null,
      speak: null,
    });
    expect(ask(bank, "cat", "meaning_word").cue.text).toBe("猫 (～s catch mice)");
    expect(ask(bank, "c++", "meaning_word").cue.text).toBe("～语言");
  });

  test("never offers one of its own words as a misspelling", () => {
    const others = [...optionsSeen(listOf({ zorpel: "亮" }), "zorpel", "spelling")].filter((word) => word !== "zorpel");
    const bank = listOf(Object.fromEntries(["zorpel", ...others].map((word) => [word, "亮"])));
    expect(others.filter((word) => optionsSeen(bank, "zorpel", "spelling").has(word))).toEqual([]);
  });

  test("of any text gives four different options in every form", () => {
    const random = Random.fromText("odd lists");
    const words = [
      "a",
      "Ab",
      "café",
      "x-ray",
      "B.C.",
      "don't",
      "go on",
      "苹果",
      "😀",
      "(a",
      "$&",
      "zzzz",
      "a".repeat(200),
    ];
    const meanings = [
      "n.",
      "；",
      "的",
      "苹果",
      "n. 书 v. 订",
      "(",
      "=1+1",
      "a",
      "<b>好</b>",
      "好".repeat(5000),
      "to go; to run",
    ];
    for (let round = 0; round < 60; round++) {
      const rows = random
        .sample(words, random.between(1, 13))
        .map((word) => ({ word, meaning: random.pick(meanings) }));
      const bank = library.fromList(rows);
      for (const form of bank.forms.filter((name) => name !== "typed_spelling")) {
        for (const entry of bank.entries(form)) {
          const { options, cue } = bank.question(entry, form, random);
          expect(new Set(options.filter((option) => option && option.length <= 200)).size, `${options}`).toBe(4);
          expect(cue.text).not.toBe("");
        }
      }
    }
  });
});

describe("typed spelling", () => {
  const bank = listOf({
    Monday: "星期一",
    "o'clock": "…点钟",
    "ice-cream": "冰激凌",
    realise: "意识到",
    advise: "建议",
    four: "四",
    café: "咖啡馆",
    résumé: "简历",
    naive: "天真的",
  });

  test.each([
    ["Monday", " monday ", true],
    ["Monday", "Ｍｏｎｄａｙ", true],
    ["Monday", "mon day", false],
    ["Monday", "munday", false],
    ["Monday", "", false],
    ["o'clock", "o’clock", true],
    ["ice-cream", "ice cream", true],
    ["realise", "realize", true],
    ["advise", "advice", false],
    ["four", "for", false],
    ["café", "cafe", true],
    ["café", "CAFE\u0301", true],
    ["café", "caff", false],
    ["résumé", "resumé", true],
    ["naive", "naïve", true],
  ])("%s typed as %j is accepted: %s", (word, typed, accepted) => {
    expect(isAccepted(ask(bank, word, "typed_spelling"), typed)).toBe(accepted);
  });

  test("the hint shows the first letter and the shape", () => {
    expect(ask(bank, "ice-cream", "typed_spelling").hint).toBe("i__-_____");
  });
});

test("a question depends on its random source, and not on what was asked before", () => {
  const fresh = new Library(readContent);
  for (const [id, form] of [
    ["song", "verse"],
    ["grade5", "word_meaning"],
    ["cet4", "meaning_word"],
    ["gre", "spelling"],
  ]) {
    const questions = (from, entries) =>
      entries.map((entry) => from.bank(id).question(entry, form, Random.fromText(entry)));
    const entries = library.bank(id).entries(form).slice(0, 50);
    expect(questions(fresh, entries.toReversed()).toReversed()).toEqual(questions(library, entries));
  }
});

test("only the manifest's ids are banks", () => {
  expect(["../manifest", "nothing", "__proto__"].map((id) => library.bank(id))).toEqual([null, null, null]);
});
