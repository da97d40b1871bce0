import { Random } from "@taoyuan/game";
import { Dictionary } from "@taoyuan/quiz/formats";
import { library, readContent } from "@taoyuan/quiz/testing/library";
import { Converter } from "opencc-js/t2cn";
import { describe, expect, test } from "vitest";
import { cleanPhonetic } from "./phonetic.ts";

const bankFile = (id) => JSON.parse(readContent(`banks/${id}.json`));
const [tang, song] = ["tang", "song"].map((id) => bankFile(id).poems);
const textOf = (poem) => poem.sentences.join("");
const linesOf = (poem) =>
  textOf(poem)
    .split(/[，。？！；：]/)
    .filter(Boolean);
const dictionaryText = readContent("dictionary.tsv").toString();
const dictionary = new Dictionary(dictionaryText);

describe("poems", () => {
  test("both anthologies are whole", () => {
    expect([tang.length, song.length]).toEqual([320, 300]);
  });

  test("all 213 regular poems have their number and length of lines", () => {
    const regular = tang.filter(({ kind }) => /绝句|律诗/.test(kind));
    const isRight = (poem) =>
      linesOf(poem).length === (poem.kind.includes("绝句") ? 4 : 8) &&
      linesOf(poem).every((line) => line.length === (poem.kind.startsWith("五") ? 5 : 7));
    expect(regular).toHaveLength(213);
    expect(regular.filter((poem) => !isRight(poem))).toEqual([]);
  });

  test("no note, traditional character or clipped name is left", () => {
    const simplify = Converter({ from: "t", to: "cn" });
    const poems = [...tang, ...song];
    // Simplified editions keep these, as their simple forms mean something else or are missing from most fonts.
    const kept = /[蘋蒐袷巘紞]/g;
    const isSimplified = (text) => simplify(text.replace(kept, "")) === text.replace(kept, "");
    expect(poems.filter((poem) => /[^\u3400-\u9fff，。？！；：、]|一作|[馀後]|沈(?!郎)/.test(textOf(poem)))).toEqual(
      [],
    );
    expect(poems.filter((poem) => !isSimplified(poem.title + poem.author + textOf(poem)))).toEqual([]);
    expect(poems.filter(({ author, title }) => author.length < 2 || author === "赵令" || /^.·/.test(title))).toEqual(
      [],
    );
  });

  test("no piece appears twice, even in another reading", () => {
    const owners = new Map();
    const twins = [...tang, ...song].filter((poem) => {
      const earlier = linesOf(poem).flatMap((line) => (line.length > 3 && owners.get(line)) || []);
      for (const line of linesOf(poem)) owners.set(line, poem);
      return earlier.some((other) => earlier.filter((one) => one === other).length > 1);
    });
    expect(twins.map(({ title }) => title)).toEqual([]);
  });

  test.each([
    ["名岂文章著，官应老病休。", "杜甫"],
    ["夜雨剪春韭，新炊间黄粱。", "杜甫"],
    ["不知何处吹芦管，一夜征人尽望乡。", "李益"],
    ["月洗高梧，露漙幽草", "张镃"],
    ["留春不住。", "王安国"],
    ["浮雁沉鱼", "晏几道"],
    ["青山遮不住。毕竟东流去。", "辛弃疾"],
    ["东篱把酒黄昏后", "李清照"],
    ["大江东去", "苏轼"],
    ["昨夜雨疏风骤", "李清照"],
    ["醉里挑灯看剑", "辛弃疾"],
    ["帘卷西风，人比黄花瘦。", "李清照"],
    ["歌尽桃花扇底风", "晏几道"],
    ["人事音书漫寂寥", "杜甫"],
  ])("%s is by %s", (words, author) => {
    expect([...tang, ...song].filter((poem) => textOf(poem).includes(words)).map((poem) => poem.author)).toEqual([
      author,
    ]);
  });

  test("a couplet is asked both ways, and shows its poem", () => {
    const bank = library.bank("tang");
    const ask = (key) => bank.question(bank.find(key, "verse"), "verse", Random.fromText(key));
    const [next, previous] = [ask("next 举头望明月"), ask("previous 低头思故乡")];
    expect([next.options[next.answer], previous.options[previous.answer]]).toEqual(["低头思故乡", "举头望明月"]);
    const sentences = ["床前明月光，疑是地上霜。", "举头望明月，低头思故乡。"];
    expect(next.reveal).toEqual({ kind: "poem", title: "静夜思", author: "李白", sentences, at: 1 });
  });
});

describe("English", () => {
  test.each([
    ["still", "adv. 仍然"],
    ["well", "adv. 好"],
    ["fine", "adj. 好的"],
    ["can", "aux. 能"],
    ["may", "aux. 可以"],
    ["a", "art. 一"],
    ["basic", "adj. 基本的"],
    ["grandpa", "n. 爷爷"],
    ["look after", "v. 照顾"],
    ["elaborate", "adj. 精细的"],
    ["aquifer", "n. 含水层"],
  ])("%s starts with %s", (word, sense) => {
    expect(dictionary.get(word).meaning.slice(0, sense.length)).toBe(sense);
  });

  test.each([
    ["ә'baut", "əˈbaʊt"],
    ["єә", "eə"],
    ["^ɔd", "gɒd"],
    ["'kɔnv\\\\:sli", "ˈkɒnvɜːsli"],
    ["'ælɒi. ә'lɒi", "ˈælɔɪ"],
    ["'riðmikəl,'riθ-", "ˈrɪðmɪkəl"],
    [".di:vi'eiʃәn", "ˌdiːvɪˈeɪʃən"],
    ["'θә:'ti:n", "ˌθɜːˈtiːn"],
    ["hwait", "waɪt"],
    ["-fitʃә", ""],
  ])("the phonetic %s becomes %s", (raw, clean) => {
    expect(cleanPhonetic(raw)).toBe(clean);
  });

  test("no look-alike letter, escape or subject mark is left in the dictionary", () => {
    const rows = dictionaryText.split("\n").map((line) => line.split("\t"));
    expect(rows.filter(([, phonetic]) => /[\u0400-\u04ff^\\:'.,]/.test(phonetic))).toEqual([]);
    expect(rows.filter(([, , meaning, full]) => /[\\[\]<>]/.test(meaning + full))).toEqual([]);
  });

  test("every word of the school lists and of zk has a phonetic and a part of speech", () => {
    const own = library.manifest.banks
      .filter(({ id }) => id.startsWith("grade"))
      .flatMap(({ id }) => bankFile(id).entries);
    const words = [...own.filter(({ phonetic }) => !phonetic).map(({ word }) => word), ...bankFile("zk").words];
    const lacking = (word) => !dictionary.get(word)?.phonetic || !/^[a-z]+\. /.test(dictionary.get(word).meaning);
    expect(words.filter((word) => !word.includes(" ") && lacking(word))).toEqual([]);
  });

  test("each grade has its own 50 words or more, and says whose list it is", () => {
    const grades = library.manifest.banks.filter(({ id }) => id.startsWith("grade"));
    const words = grades.flatMap(({ id }) => bankFile(id).entries.map(({ word }) => word));
    expect(grades).toHaveLength(9);
    expect(new Set(words).size).toBe(words.length);
    for (const { counts, note } of grades) {
      expect(counts.word_meaning).toBeGreaterThanOrEqual(50);
      expect(note.en).toMatch(/model-labelled.*no textbook/);
    }
  });

  test("plurals are not words of their own", () => {
    expect(["books", "book", "goods"].map((word) => dictionary.get(word) !== null)).toEqual([false, true, true]);
  });
});

test("every bank's subject and credits are in the manifest, and the licences ship", () => {
  const { banks, subjects, credits } = library.manifest;
  for (const bank of banks) {
    expect(subjects.map(({ id }) => id)).toContain(bank.subject);
    expect(credits.map(({ id }) => id)).toEqual(expect.arrayContaining(bank.credits));
  }
  const notices = readContent("NOTICES.txt").toString();
  for (const { name } of credits.filter(({ licence }) => licence)) expect(notices).toContain(name);
  expect(notices).toContain("Princeton University");
});
