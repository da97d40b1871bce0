// The ways in which teachers keep lists. All the examples are model-written and model-labelled.
import { strToU8, unzipSync, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readWordList } from "./read.ts";
import { workbook } from "./testing/files.ts";

const read = (file) => readWordList(Buffer.from(file));
const brief = ({ word, phonetic, meaning }) => [word, phonetic, meaning].join("|");
const entriesOf = async (file) => (await read(file)).entries.map(brief);
const PETS = ["cat||猫", "dog||狗", "pig||猪"];
const pets = (write) => PETS.map((pet, index) => write(...pet.split("||"), index + 1));

describe("the word is only the word", () => {
  test.each([
    ["apple [5Apl] n. 苹果", "apple|5Apl|n. 苹果"],
    ["apple (ˈæpl) 苹果", "apple|ˈæpl|苹果"],
    ["apple 苹果 [ˈæpl]", "apple|ˈæpl|苹果"],
    ["button ˈbʌt(ə)n 纽扣", "button|ˈbʌt(ə)n|纽扣"],
    ["pen/pen/钢笔", "pen|pen|钢笔"],
    ["pen /pen/ noun 钢笔", "pen|pen|noun 钢笔"],
    ["pen [ ] 钢笔", "pen||钢笔"],
    ["pen UK /pen/ US /pɛn/ 钢笔", "pen|pen|钢笔"],
    ["can [kæn; 弱读 kən] 能", "can|kæn; 弱读 kən|能"],
    ["lift [英] 电梯", "lift||[英] 电梯"],
    ["goods [pl.] 货物", "goods||[pl.] 货物"],
    ["colour / color /ˈkʌlə/ n. 颜色", "colour / color|ˈkʌlə|n. 颜色"],
    ["mum (mom) [mʌm] n. 妈妈", "mum (mom)|mʌm|n. 妈妈"],
    ["man /mæn/ n. (pl. men /men/) 男人", "man|mæn|n. (pl. men /men/) 男人"],
    ["foot (pl. feet /fiːt/) 脚", "foot||(pl. feet /fiːt/) 脚"],
    ["better (good的比较级) 更好的", "better||(good的比较级) 更好的"],
    ["★★ abandon v. 放弃", "abandon||v. 放弃"],
    ["Africa [ˈæfrɪkə] * n. 非洲", "Africa|ˈæfrɪkə|n. 非洲"],
    ["easy {ˈiːzi} a. 容易的", "easy|ˈiːzi|a. 容易的"],
    ["love vt&n. 爱", "love||vt&n. 爱"],
    ["ａｐｐｌｅ　苹果", "apple||苹果"],
    [`apple${" ".repeat(50)}苹果`, "apple||苹果"],
    ["term n. 词语；意思", "term||n. 词语；意思"],
    ["△Paris 巴黎", "Paris||巴黎"],
    ["bear² v. 忍受", "bear||v. 忍受"],
    ["bear1 n. 熊", "bear||n. 熊"],
    ["bear (2) v. 忍受", "bear||v. 忍受"],
    ["number 1 第一名", "number 1||第一名"],
    ["mp3 音乐播放器", "mp3||音乐播放器"],
    ["C# 一种编程语言", "C#||一种编程语言"],
    ["give up phrasal verb 放弃", "give up||phrasal verb 放弃"],
    ["bridge (noun) 桥", "bridge||(noun) 桥"],
    ["proper noun 专有名词", "proper noun||专有名词"],
    ["noun n. 名词", "noun||n. 名词"],
    ["name /neɪm/ n. 名字 p.12", "name|neɪm|n. 名字"],
    ["- [ ] apple 苹果", "apple||苹果"],
    ["□ apple 苹果", "apple||苹果"],
    ...["（苹果）", " ______ 苹果", " .......... 苹果", "→苹果", " -> 苹果", " => 苹果", " / 苹果", "#苹果"].map(
      (rest) => [`apple${rest}`, "apple||苹果"],
    ),
  ])("on the line %s", async (line, right) => {
    expect(await entriesOf(`${line}\ncat 猫\ndog 狗\npig 猪`)).toEqual([right, ...PETS]);
  });

  test.each([
    ["*lantern,灯笼", "lantern||灯笼"],
    ["**lantern**,灯笼", "lantern||灯笼"],
    ["12. lantern,灯笼", "lantern||灯笼"],
    ["seal 2,印章", "seal||印章"],
    ["goose（复geese）,n. 鹅", "goose||（复geese） n. 鹅"],
    ["goose (n.),鹅", "goose||(n.) 鹅"],
    ["goose n.,鹅", "goose||n. 鹅"],
    ["goose [],鹅", "goose||鹅"],
    ["goose,n. [ɡuːs] 鹅", "goose|ɡuːs|n. 鹅"],
    ["child (pl. children),孩子", "child (pl. children)||孩子"],
    ["hood,n. 罩\\nv. 覆盖", "hood||n. 罩；v. 覆盖"],
    ["a.m.,上午", "a.m.||上午"],
    ["1.5 metres,一米五", "1.5 metres||一米五"],
  ])("in the row %s", async (row, right) => {
    expect(await entriesOf([row, ...pets((...pet) => pet.slice(0, 2))].join("\n"))).toEqual([right, ...PETS]);
  });

  test("a number stays on a word that is counted past any homograph", async () => {
    expect(await entriesOf("level1,入门\nlevel9,精通")).toEqual(["level1||入门", "level9||精通"]);
  });
});

test.each(
  Object.entries({
    "labelled fields": pets((word, meaning) => `单词：${word}\n释义：${meaning}\n例句：A ${word} runs.\n`),
    "questions and answers": pets((word, meaning) => `Q: ${word}\nA: ${meaning}`),
    "several numbered entries each": [pets((word, meaning, number) => `${number}.${word}${meaning}`).join(" ")],
    "all the words, and then their meanings": [...pets((word) => word), "", ...pets((_, meaning) => meaning)],
    "examples between them": pets((word, meaning) => `${word} ${meaning}\n  e.g. A ${word} runs. 它在跑。`),
    "quotation marks": pets((word, meaning) => `"${word}": "${meaning}",`),
  }),
)("lines with %s", async (_, lines) => {
  expect(await entriesOf(lines.join("\n"))).toEqual(PETS);
});

describe("JSON", () => {
  const records = pets((word, meaning) => ({ word, meaning }));
  const plain = JSON.stringify(records, null, 1);

  test.each(
    Object.entries({
      "after a comment": `// Unit 1\n${plain}\n// end`,
      "after a long comment": `/*\n * Unit 1\n */\n${plain}`,
      "in a chat's answer": `Here is your list:\n\n\`\`\`json\n${plain}\n\`\`\`\nGood luck!`,
      "in a script": `const words = [${pets((word, meaning) => `{word: '${word}', meaning: '${meaning}'}`)},];`,
      "with a terminal's colours": pets((word, meaning) => ({ word: `\x1b[32m${word}\x1b[0m`, meaning })),
      "under unknown keys": pets((w, m, id) => ({ id, book: "七上", k: w, v: m })),
      "by unit": { "Unit 1": records.slice(0, 1), "Unit 2": records.slice(1) },
      "in named units": { data: { units: records.map((record) => ({ name: "Unit", words: [record] })) } },
      "as objects by unit": { "Unit 1": { cat: "猫" }, "Unit 2": { dog: "狗", pig: "猪" } },
      "from words to their senses": Object.fromEntries(pets((word, meaning) => [word, [{ meaning }]])),
      "from words to their entries": Object.fromEntries(pets((word, cn) => [word, { cn, example: "一个例句" }])),
      "with rows in a wrapper": { title: "七上", rows: pets((...pet) => pet.slice(0, 2)) },
    }),
  )("%s", async (_, value) => {
    expect(await entriesOf(typeof value === "string" ? value : JSON.stringify(value))).toEqual(PETS);
  });

  test.each([
    [{ word: "book", meanings: { n: "书", v: "预订" } }, "book||n. 书；v. 预订"],
    [{ word: "book", defs: [{ part: "n.", text: "书" }], examples: [{ cn: "一本书" }] }, "book||n. 书"],
    [{ word: "book", items: [{ class: "n", z: "书" }] }, "book||n. 书"],
    [
      {
        headWord: "book",
        content: {
          word: {
            content: {
              sentence: { sentences: [{ sContent: "A book.", sCn: "一本书。" }] },
              syno: { synos: [{ pos: "n", tran: "卷" }] },
              usphone: "bʊk",
              trans: [
                { descCn: "中释", tranCn: "书", pos: "n" },
                { descCn: "中释", tranCn: "预订", pos: "v" },
              ],
            },
          },
        },
      },
      "book|bʊk|n. 书；v. 预订",
    ],
    [
      {
        word: "book",
        phonetics: [{ audio: "https://example.org/book.mp3", text: "/bʊk/" }],
        meanings: [{ partOfSpeech: "noun", definitions: [{ definition: "pages in a cover", example: "A book." }] }],
      },
      "book|bʊk|noun pages in a cover",
    ],
  ])("has its senses at any depth: %j", async (record, right) => {
    expect(await entriesOf(JSON.stringify([record]))).toEqual([right]);
  });
});

describe("a table", () => {
  test.each(
    Object.entries({
      "with some known names": ["Day,Word,Gist", ...pets((w, m) => `Monday,${w},${m}`)],
      "with names in two languages": ["#,Item,意思", ...pets((w, m, n) => `${n},${w},${m}`)],
      "with no known name": ["Nr,Item,啥意思", ...pets((w, m, n) => `${n},${w},${m}`)],
      "with a title over some known names": ["七年级,上册", "序号,英文,啥意思", ...pets((w, m, n) => `${n},${w},${m}`)],
      "whose header lacks the counters' cell": ["word,meaning", ...pets((w, m, n) => `${n},${w},${m}`)],
      "with codes for counters": pets((w, m, n) => `U1-0${n},${w},${m}`),
      "that names another separator than it has": ["#separator:tab", ...pets((w, m) => `${w};${m}`)],
      "with irregular forms": pets((w, m) => `${w},${w}t,${w}n,${m}`),
      "with its header again in English": ["英文,中文", "cat,猫", "Word,Meaning", "dog,狗", "pig,猪"],
      "on one line": [pets((w, m) => `${w},${m}`).join(";")],
      "in a fence": ["```csv", "word,meaning", ...pets((w, m) => `${w},${m}`), "```"],
      "with the words over their meanings": ["cat,dog,pig", "猫,狗,猪"],
    }),
  )("%s", async (_, lines) => {
    expect(await entriesOf(lines.join("\n"))).toEqual(PETS);
  });

  test("may begin with a word that could name a column", async () => {
    expect(await entriesOf("example,例子\nday,天\nnumber,数")).toEqual(["example||例子", "day||天", "number||数"]);
  });

  test("gives a merged cell's word to each of its senses", async () => {
    const file = "单词,词性,释义\nbook,n.,书\n,v.,预订\ncat,n.,猫";
    expect(await entriesOf(file)).toEqual(["book||n. 书", "book||v. 预订", "cat||n. 猫"]);
  });

  test("that has lost its words is refused", async () => {
    for (const file of ["neɪm,名字\nbʊk,书", "Day,Phonetics,Meaning\n1,[neɪm],名字\n2,[bʊk],书"]) {
      await expect(read(file)).rejects.toThrow(/No word found/);
    }
  });

  test("has numbers for meanings only beside the words for them", async () => {
    expect(await entriesOf("one,1\ntwo,2\ntwenty,20")).toEqual(["one||1", "two||2", "twenty||20"]);
  });
});

test.each(
  Object.entries({
    "a title that passes for an entry": "Class 3 三班\npencil\nrubber\nruler\nsatchel",
    "parts of speech": "pencil n.\nrub v.\nred adj.",
    "a column of them": "pencil,n.\nrub,v.\nred,adj.",
    frequencies: "the\t23135851\nof\t13151942\nand\t12997637",
    "a unit": "pencil,七上\nrubber,七上\nruler,七上\nsatchel,七上",
    examples: "pencil,I have a pencil here.\nruler,The ruler is very long.",
    "named examples": "Word,Example\npencil,Sharpen it.\nruler,Draw a line.",
    "phrases in JSON": '[{"word":"plant","phrases":[{"phrase":"plant a tree","translation":"种树"}]}]',
  }),
)("words with no meanings are refused, though they have %s", async (_, file) => {
  await expect(read(file)).rejects.toMatchObject({ code: "one_column" });
});

describe("a workbook", () => {
  const rows = pets((...pet) => pet.slice(0, 2));

  test("leaves out its hidden sheets, and says so", async () => {
    const sheets = { 答案: [["key", "答案"]], 单词: rows, 旧: [["old", "旧的"]] };
    const { entries, skipped } = await read(workbook(sheets, { 答案: "hidden", 旧: "veryHidden" }));
    expect(entries.map(brief)).toEqual(PETS);
    expect(skipped).toEqual(["答案", "旧"].map((sheet) => ({ sheet, line: 1, reason: "hidden_sheet", text: "" })));
    await expect(read(workbook({ a: [], b: rows }, { b: "hidden" }))).rejects.toThrow(/hidden/);
  });

  test("can't hold more text than a file, by sharing it between cells", async () => {
    const text = (word) => `<c t="inlineStr"><is><t>${word}</t></is></c>`;
    const body = Array.from({ length: 11_000 }, (_, n) => `<row>${text(`word${n}`)}<c t="s"><v>0</v></c></row>`);
    const parts = unzipSync(workbook({ a: `<row>${text("word")}${text("meaning")}</row>${body.join("")}` }));
    const strings = strToU8(`<sst><si><t>${"长".repeat(500)}</t></si></sst>`);
    await expect(read(zipSync({ ...parts, "xl/sharedStrings.xml": strings }))).rejects.toThrow(/too much text/);
  });

  test("needs no addresses on its rows and cells", async () => {
    const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
    const xml = [...rows, ["cow"]].map((cells) => `<row><c/>${cells.map(cell).join("")}</row>`);
    const { entries, skipped } = await read(workbook({ a: `<row/>${xml.join("").replace("<row>", '<row r="3">')}` }));
    expect([entries.map(brief), skipped]).toEqual([PETS, [{ line: 6, reason: "no_meaning", text: "cow" }]]);
  });
});

describe("text", () => {
  test("in an encoding that is not read is refused, and not garbled", async () => {
    for (const [text, encoding] of [
      ["cat,кошка\ndog,собака\nteacher,учитель", "windows1251"],
      ["cat,ねこ\ndog,いぬ\nteacher,先生です", "shiftjis"],
    ]) {
      await expect(read(iconv.encode(text, encoding)), encoding).rejects.toMatchObject({ code: "bad_encoding" });
    }
  });

  test("keeps the accents and signs that languages have", async () => {
    const words = ["créée", "Größe", "AÇÃO", "¿Él?", "«À bientôt»", "20 °C ± ½", "jäääär", "ÉTÉ", "þýðing"];
    const { entries } = await read(
      words
        .map((word) => `${word}\t词${word}`)
        .join("\n")
        .replace(/^/, "word\tmeaning\n"),
    );
    expect(entries.map(({ word }) => word)).toEqual(words);
  });

  test("is told from the whole file, where the first Chinese comes late", async () => {
    const file = iconv.encode(`${"\n".repeat(300_000)}apple,苹果\nteacher,老师`, "utf8");
    expect(await entriesOf(file)).toEqual(["apple||苹果", "teacher||老师"]);
  });
});
