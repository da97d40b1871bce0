import { Random } from "@taoyuan/game";
import { Refusal } from "@taoyuan/protocol";
import { EXPORT_HEADER, listLimits } from "@taoyuan/protocol/wordlists";
import { unzipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readWordList } from "./read.ts";
import { expected, fixture, longList, workbook, zip } from "./testing/files.ts";

const read = (file) => readWordList(Buffer.from(file));
const brief = ({ word, phonetic, meaning }) => [word, phonetic, meaning].join("|");
const entriesOf = async (file) => (await read(file)).entries.map(brief);
const places = (notes) => notes.map(({ line, reason }) => `${line} ${reason}`);

test.each(Object.entries(expected))("%s", async (name, { entries, error }) => {
  if (error) await expect(read(fixture(name))).rejects.toMatchObject({ code: error });
  else expect((await read(fixture(name))).entries).toEqual(entries);
});

describe("what is word and what is meaning", () => {
  test.each([
    ["T-shirt T恤", "T-shirt||T恤"],
    ["vitamin C n. 维生素C", "vitamin C||n. 维生素C"],
    ["3D 三维", "3D||三维"],
    ["a.m. 上午", "a.m.||上午"],
    ["good adj好的", "good||adj好的"],
    ["lend 借；lend sb 借给某人", "lend||借；lend sb 借给某人"],
    ["Mr. 先生", "Mr.||先生"],
    ["he/she/it 第三人称", "he/she/it||第三人称"],
    ["worry (使)担心", "worry||(使)担心"],
    ["be good at ……擅长", "be good at||……擅长"],
    ["not only... but also... 不但……而且", "not only... but also...||不但……而且"],
    ["Yes, please. 好的，谢谢", "Yes, please.||好的，谢谢"],
    ["advice [U] 建议", "advice||[U] 建议"],
    ["pen [pen] n. [C] 钢笔", "pen|pen|n. [C] 钢笔"],
    ["go [ɡəʊ] (went, gone) v. 去", "go|ɡəʊ|(went, gone) v. 去"],
    ["light n. [laɪt] 光", "light|laɪt|n. 光"],
    ["-less 无……的", "-less||无……的"],
    ["vocabulary 词汇", "vocabulary||词汇"],
    ["lesson 一课", "lesson||一课"],
    ["brave - bold, not afraid", "brave||bold, not afraid"],
  ])("%s", async (line, right) => {
    expect(await entriesOf(`${line}\ncat 猫\ndog 狗`)).toEqual([right, "cat||猫", "dog||狗"]);
  });

  test.each([
    ["word,单词", "word||单词"],
    ["English,英语", "English||英语"],
    ["one,1", "one||1"],
    ["=1+1,等于二", "=1+1||等于二"],
    ["'=1+1,等于二", "=1+1||等于二"],
    ["tell <sb>,告诉 <某人> a<b", "tell <sb>||告诉 <某人> a<b"],
    ['inch,英寸（1"）', 'inch||英寸（1"）'],
    ["#hashtag,话题标签", "#hashtag||话题标签"],
  ])("the first row of a table with no header: %s", async (row, right) => {
    expect(await entriesOf(`${row}\ncat,猫\ndog,狗`)).toEqual([right, "cat||猫", "dog||狗"]);
  });

  test("several words with their Chinese on one line, under a title", async () => {
    const words = await entriesOf("CET-4 核心词汇\napple 苹果，pear 梨\ncat猫 dog狗");
    expect(words).toEqual(["apple||苹果", "pear||梨", "cat||猫", "dog||狗"]);
  });

  test("a list of one entry", async () => {
    for (const file of ["cat,猫", "cat 猫", "cat\t猫"]) expect(await entriesOf(file)).toEqual(["cat||猫"]);
    expect(await entriesOf(iconv.encode("apple,苹果", "gbk"))).toEqual(["apple||苹果"]);
  });

  test("other languages and their code pages", async () => {
    const french = iconv.encode("café;coffee\nélève;pupil", "windows1252");
    expect(await entriesOf(french)).toEqual(["café||coffee", "élève||pupil"]);
    const few = "apple,蘋果\nteacher,老師\nfriend,朋友";
    expect(await entriesOf(iconv.encode(few, "big5"))).toEqual(["apple||蘋果", "teacher||老師", "friend||朋友"]);
    // GBK seldom holds these characters, so it takes a few more to tell.
    await expect(read(iconv.encode(few, "gbk"))).rejects.toMatchObject({ code: "bad_encoding" });
    const more = `${few}\nschool,學校\ntime,時間\nwork,工作`;
    expect((await entriesOf(iconv.encode(more, "gbk"))).join("\n")).toBe(more.replaceAll(",", "||"));
  });

  test("a word that Excel has turned into a value", async () => {
    expect(
      await entriesOf(
        workbook({
          a: [
            [true, "真的"],
            ["ten", 10],
            ["cat", "猫"],
          ],
        }),
      ),
    ).toEqual(["true||真的", "ten||10", "cat||猫"]);
  });
});

describe("no row goes in silence", () => {
  test("skipped rows have their line and reason, and spoil no other row", async () => {
    const file = [
      "第一周听写",
      "meaning,word",
      '"n. 书',
      'v. 预订",book',
      "",
      ",cat",
      "狗,",
      '"没有闭合,open',
      "鸟,bird",
      "鸟,bird",
      "勇敢,无畏,brave",
      `长,${"w".repeat(101)}`,
      `${"长".repeat(501)},long`,
      "x".repeat(20_000),
      "??,fish",
      '"猪",pig',
    ].join("\n");
    const { entries, skipped } = await read(file);
    expect(entries.map(brief)).toEqual(["book||n. 书；v. 预订", "bird||鸟", "pig||猪"]);
    expect(places(skipped).join(", ")).toBe(
      "1 heading, 6 no_meaning, 7 no_word, 8 open_quote, 10 duplicate, 11 extra_cells, 12 long_word, " +
        "13 long_meaning, 14 long_row, 15 garbled",
    );
  });

  test("two stray quotes don't swallow the rows between them", async () => {
    const { entries, skipped } = await read('cat,"猫\ndog,狗\npig,猪"\ncow,牛');
    expect(entries.map(({ word }) => word)).toEqual(["dog", "pig", "cow"]);
    expect(places(skipped)).toEqual(["1 open_quote"]);
  });

  test("cells past the last column join the meaning, with a warning", async () => {
    const { entries, warnings } = await read("word,meaning\nbrave,勇敢的,无畏的\ncat,猫,,");
    expect([entries.map(brief), places(warnings)]).toEqual([["brave||勇敢的,无畏的", "cat||猫"], ["2 joined"]]);
  });

  test("a column of notes stays out of the meaning", async () => {
    expect(await entriesOf("cat,猫,常考\ndog,狗,易错\npig,猪,")).toEqual(["cat||猫", "dog||狗", "pig||猪"]);
  });

  test("a bad byte spoils only its row", async () => {
    const { entries, skipped } = await read(Buffer.from("cat,小猫\ndog,小狗\npig,小猪").subarray(0, -1));
    expect([entries.length, places(skipped)]).toEqual([2, ["3 garbled"]]);
  });

  test("phonetics that GBK turned into question marks are dropped with a warning", async () => {
    const { entries, warnings } = await read(iconv.encode("单词,音标,释义\nname,neɪm,名字\npen,pen,笔", "gbk"));
    expect([entries.map(brief), places(warnings)]).toEqual([["name||名字", "pen|pen|笔"], ["2 phonetic_lost"]]);
  });

  test("a workbook's notes name the sheet and its row", async () => {
    const { skipped } = await read(workbook({ 甲: [["cat", "猫"]], 乙: [[], ["dog", "狗"], [], ["pig"]] }));
    expect(skipped).toEqual([{ sheet: "乙", line: 4, reason: "no_meaning", text: "pig" }]);
  });

  test("an item of JSON is counted by its place", async () => {
    const { skipped } = await read('[{"name":"cat","trans":["猫"]},null,{"name":"dog","trans":[]}]');
    expect(places(skipped)).toEqual(["2 no_word", "3 no_meaning"]);
  });
});

describe("an unreadable file names its cause", () => {
  const bomb = workbook({ a: " ".repeat(listLimits.bytes) });
  const understated = Buffer.from(bomb);
  for (const [signature, sizeAt] of [
    ["PK\x03\x04", 22],
    ["PK\x01\x02", 24],
  ]) {
    understated.writeUInt32LE(100, understated.lastIndexOf(signature) + sizeAt);
  }

  test.each([
    ["nothing", "", "no_entries", /No words/],
    ["only a header", "word,meaning\n", "no_entries", /No words/],
    ["words and phonetics", "word,phonetic\nname,neɪm\nbook,bʊk", "one_column", /one column/],
    ["words in a row", "apple, banana, pear, plum", "one_column", /one column/],
    ["numbered words", "序号,单词\n1,name\n2,book", "one_column", /one column/],
    ["empty meanings", "word,meaning\nname,\nbook,", "one_column", /one column/],
    ["Chinese saved as Latin", iconv.encode("cat,猫\ndog,小狗", "latin1"), "bad_encoding", /garbled/],
    [
      "UTF-8 misread and saved again",
      iconv.decode(Buffer.from("cat,小猫\ndog,小狗"), "windows1252"),
      "bad_encoding",
      /garbled/,
    ],
    ["half a workbook", fixture("workbook.xlsx").subarray(0, 3000), "truncated", /cut short/],
    ["half of some JSON", fixture("qwerty-learner.json").subarray(0, 500), "truncated", /cut short/],
    ["bad JSON", '[{"name": cat}]', "damaged", /syntax/],
    ["a broken sheet", workbook({ a: '<row r="1"><c r="A1" t="s"><v>9</v></c></row>' }), "damaged", /damaged/],
    ["an .xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), "unsupported_format", /\.xls/],
    ["a PDF", "%PDF-1.7", "unsupported_format", /PDF/],
    ["a Word file", zip({ "word/document.xml": "" }), "unsupported_format", /Word/],
    ["an Anki package", zip({ "collection.anki2": "" }), "unsupported_format", /Plain Text/],
    ["zeros", Buffer.alloc(1000), "unsupported_format", /format/],
    ["a byte too many", Buffer.alloc(listLimits.bytes + 1), "too_large", /5 MB/],
    ["an entry too many", longList(listLimits.entries + 1), "too_large", /50000 entries/],
    ["too much once unzipped", bomb, "too_large", /unzipped/],
    ["a zip that understates its size", understated, "too_large", /unzipped/],
    [
      "a cell in the far corner",
      workbook({ a: '<row r="999999"><c r="XFD999999"><v>1</v></c></row>' }),
      "too_large",
      /far/,
    ],
  ])("%s", async (_, file, code, message) => {
    await expect(read(file)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

describe("seeded mutations of the examples", () => {
  const SPLINTERS = ['"', ",", "\t", "\n", "\0", "[", "/", "<br>", "&#0;", "&#xd800;", "\\ud800", "\\u0000", "😀", "#"];

  function mutated(original, random) {
    const below = (limit) => random.below(limit);
    let bytes = Buffer.from(original);
    for (let edits = 1 + below(6); edits > 0; edits--) {
      const at = below(bytes.length + 1);
      const put = [[below(256)], SPLINTERS[below(SPLINTERS.length)], bytes.subarray(below(at + 1), at), []][below(4)];
      const cut = [0, Buffer.from(put).length, below(40)][below(3)];
      bytes = Buffer.concat([bytes.subarray(0, at), Buffer.from(put), bytes.subarray(at + cut)]);
    }
    return bytes;
  }

  function insideWorkbook(random) {
    const parts = Object.entries(unzipSync(fixture("workbook.xlsx"))).filter(([name]) => name.startsWith("xl/"));
    const victim = random.below(parts.length);
    const edit = (bytes, index) => (index === victim ? mutated(bytes, random) : Buffer.from(bytes)).toString();
    return zip(Object.fromEntries(parts.map(([name, bytes], index) => [name, edit(bytes, index)])));
  }

  test("give storable entries within the limits, or a named refusal", async () => {
    const random = Random.fromSeed("5eed".repeat(16));
    const exported = `"${EXPORT_HEADER.join('","')}"\r\n"cat","kæt","猫"\r\n"<b>","","a ""bold"" tag"\r\n`;
    const html = "#html:true\n<b>cat</b>\t<div>猫</div><div>&amp;小猫</div>\ndog&nbsp;\t狗<br>犬\n";
    const originals = [...Object.keys(expected).map(fixture), exported, html];
    const outcomes = new Set();
    for (let round = 0; round < 1700; round++) {
      const original = originals[round % (originals.length + 1)];
      const outcome = await read(original ? mutated(original, random) : insideWorkbook(random)).catch((error) => error);
      if (outcome instanceof Error && !(outcome instanceof Refusal)) throw outcome;
      outcomes.add(outcome.code ?? "read");
      const { entries = [], skipped = [] } = outcome;
      const unfit = entries.filter(
        (entry) =>
          !entry.word ||
          !entry.meaning ||
          Object.entries(entry).some(([field, text]) => [...text].length > listLimits[field]),
      );
      expect(unfit, `round ${round}`).toEqual([]);
      const texts = [...entries.map(brief), ...skipped.map(({ text }) => text)];
      expect(texts.join(""), `round ${round}`).not.toMatch(/[\p{Cc}\p{Cs}]/u);
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(["read", "truncated", "damaged", "one_column"]));
  });
});
