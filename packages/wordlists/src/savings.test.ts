import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readWordList } from "./read.ts";
import { expected, workbook } from "./testing/files.ts";

const { entries } = expected["clean.csv"];
const oldNotation = expected["gbk.csv"].entries;
const silent = entries.map((entry) => ({ ...entry, phonetic: "" }));

const three = ({ word, phonetic, meaning }) => [word, phonetic, meaning];
const two = ({ word, meaning }) => [word, meaning];
const rows = entries.map(three);
const HEADER = ["单词", "音标", "释义"];
const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;
const csv = (table, delimiter = ",") =>
  table
    .map((cells) => cells.map((cell) => (/["\n]/.test(cell) || cell.includes(delimiter) ? quote(cell) : cell)))
    .map((cells) => cells.join(delimiter))
    .join("\r\n");
const lines = (write, list = entries) => list.map((entry, index) => write(entry, index + 1)).join("\n");
const sound = ({ phonetic }, open = "[", close = "]") => (phonetic ? open + phonetic + close : "");
const partAndSense = ({ meaning }) =>
  /^(?:([a-z]+\.) )?(.*)/
    .exec(meaning)
    .slice(1)
    .map((text = "") => text);
const inPairs = (table) => table.flatMap((cells, index) => (index % 2 ? [] : [[...cells, "", ...table[index + 1]]]));

const whole = {
  "old Mac line ends": csv([HEADER, ...rows]).replaceAll("\r\n", "\r"),
  "every cell quoted, with a space after each comma": rows.map((cells) => cells.map(quote).join(", ")).join("\n"),
  "no quotes at all": [HEADER, ...rows].join("\n"),
  "no quotes and no header": rows.join("\n"),
  "no cell for a missing phonetic": csv(rows.map((cells) => cells.filter(Boolean))),
  "a delimiter ending each row": csv([HEADER, ...rows].map((cells) => [...cells, ""])),
  "an empty first column": csv(rows.map((cells) => ["", ...cells])),
  "Excel's sep line": `sep=;\n${csv([HEADER, ...rows], ";")}`,
  "semicolons and no header": csv(rows, ";"),
  "tabs with no quoting": rows.map((cells) => cells.join("\t")).join("\n"),
  "Chinese commas": rows.map((cells) => cells.join("，")).join("\n"),
  "a Markdown table": [HEADER, ["---", ":-:", "---"], ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
  "headers in both languages": csv([["单词 Word", "音标(US)", "Chinese Meaning"], ...rows]),
  "headers in traditional characters": csv([["單詞", "音標", "釋義"], ...rows]),
  "headers of one's own": csv([["我的生词本", "怎么读", "啥意思"], ...rows]),
  "English headers of one's own": csv([["Item", "Sound", "Sense"], ...rows]),
  "the header again on a second page": csv([HEADER, ...rows.slice(0, 5), HEADER, ...rows.slice(5)]),
  "a title and no header": csv([["CET-4 核心词汇", "", ""], ...rows]),
  "a title in two cells": csv([["Class 3", "王老师", ""], HEADER, ...rows]),
  "units between the rows": csv([HEADER, ["Unit 1"], ...rows.slice(0, 5), ["Unit 2 我的学校"], ...rows.slice(5)]),
  "a total below": csv([HEADER, ...rows, ["合计", "", "12"]]),
  "no header, numbered, Chinese first": csv(entries.map((e, at) => [`${at + 1}`, e.meaning, e.word, e.phonetic])),
  "no header, with a unit and an example": csv(
    entries.map((e) => ["Unit 1", ...three(e), `I can spell ${e.word} well.`, `我会拼写${e.word}`]),
  ),
  "a column for the part of speech": csv([
    ["单词", "音标", "词性", "释义", "例句"],
    ...entries.map((e) => [e.word, e.phonetic, ...partAndSense(e), "An example."]),
  ]),
  "that column and no header": csv(entries.map((e) => [e.word, e.phonetic, ...partAndSense(e)])),
  "an English definition beside the Chinese": csv([
    ["word", "phonetic", "definition", "translation"],
    ...entries.map((e) => [e.word, e.phonetic, "said in English", e.meaning]),
  ]),
  "senses on lines of one cell": csv([HEADER, ...rows.map(([w, p, m]) => [w, p, m.replace("；", "\n")])]),
  "the phonetic in the word's cell": csv(entries.map((e) => [`${e.word} ${sound(e)}`, e.meaning])),
  "the phonetic in the meaning's cell": csv(entries.map((e) => [e.word, `${sound(e, "/", "/")} ${e.meaning}`])),
  "two entries side by side": csv(inPairs([HEADER, HEADER, ...rows])),
  "side by side with no header": csv(inPairs(rows)),
  "invisible characters": csv(rows.map(([w, p, m]) => [`\u200b${w.replace(" ", "\u00a0")}\u3000`, p, `${m}\0`])),
  "a terminal's colours": csv(rows.map(([w, p, m]) => [w, p, `\x1b[32m${m}\x1b[0m`])),
  "UTF-16BE": iconv.encode(csv(rows), "utf16be", { addBOM: true }),
  "UTF-16LE with no mark": iconv.encode(csv(rows, "\t"), "utf16le"),
  GB18030: iconv.encode(csv([HEADER, ...rows]), "gb18030"),
  "Anki with its bookkeeping": `#separator:Semicolon\n#guid column:1\n#notetype column:2\n#deck column:3\n${csv(
    entries.map((e, at) => [`q${at}x`, "Basic", "英语", `${e.word}[sound:${at}.mp3]`, e.phonetic, e.meaning]),
    ";",
  )}`,
  "old Anki, with HTML and no directives": lines(
    (e) => `<b>${e.word}</b>\t${sound(e)}<br>${e.meaning.replace("；", "<br />")}`,
  ),
  "numbered lines": lines((e, number) => `${number}. ${e.word} ${sound(e, "/", "/")} ${e.meaning}`),
  "numbers with no dot": lines((e, number) => `${number} ${e.word} ${sound(e)} ${e.meaning}`),
  "lines with no spaces": lines((e, number) => `${number}、${e.word}${sound(e, "【", "】")}${e.meaning}`),
  "lines with bare phonetics": lines((e) => `${e.word} ${e.phonetic} ${e.meaning}`),
  "British and American sounds": lines((e) => `${e.word} ${sound(e, "英 [", "] 美 [ə]")} ${e.meaning}`),
  "lines under a title": `七年级上册 Unit 1\n\n${lines((e) => `${e.word} ${sound(e)} ${e.meaning}`)}`,
  "lines under a header": `单词 音标 释义\n${lines((e) => `${e.word} ${sound(e)} ${e.meaning}`)}`,
  "senses below the word": lines((e, n) => `${n}, ${e.word}  ${sound(e)}\n${e.meaning.replace("；", "\n")}\n`),
  "each field on its own line": lines((e) => `${e.word}\n${sound(e)}\n${e.meaning}`),
  "two entries on a line": lines((e) => `${e.word} ${sound(e)} ${e.meaning}`).replace(/(.*)\n(.*\n?)/g, "$1    $2"),
  "lines in one column of a CSV": csv(entries.map((e) => [`${e.word} ${sound(e)} ${e.meaning}`])),
  "JSON under other keys": JSON.stringify({ title: "七上", words: entries }),
  "JSON lines": lines((e) => JSON.stringify({ name: e.word, ukphone: e.phonetic, trans: e.meaning.split("；") })),
  "JSON rows": JSON.stringify(rows),
  "a workbook with a title and numbers": workbook({
    a: [["单词表"], [], ["序号", ...HEADER], ...rows.map((cells, index) => [index + 1, ...cells])],
  }),
  "a workbook with a sheet for each unit": workbook({ a: [], b: [HEADER, ...rows.slice(0, 6)], c: rows.slice(6) }),
  "a workbook with a sheet of notes": workbook({ a: [["使用说明"], ["Excel 里每行一个单词"]], b: [HEADER, ...rows] }),
  "lines in one column of a workbook": workbook({ a: entries.map((e) => [`${e.word} ${sound(e)} ${e.meaning}`]) }),
};

const withoutPhonetics = {
  "two columns": csv(entries.map(two)),
  "Chinese on the front of the card": csv([["Front", "Back"], ...entries.map((e) => two(e).reverse())]),
  "Chinese first on each line": lines((e) => `${e.meaning} ${e.word}`),
  "a JSON object": JSON.stringify(Object.fromEntries(entries.map(two))),
  "alternating lines": lines((e) => two(e).join("\n")),
  "a bulleted list": lines((e) => `- **${e.word}**: ${e.meaning}`),
  ...Object.fromEntries(
    [" ", "    ", "\u3000", " - ", "：", "=", "——", "\t\t"].map((gap) => [
      `lines split by ${JSON.stringify(gap)}`,
      lines((e) => two(e).join(gap)),
    ]),
  ),
};

const inGbk = {
  "GBK with no header": iconv.encode(csv(oldNotation.map(three)), "gbk"),
  "GBK lines": iconv.encode(
    lines((e) => `${e.word} ${sound(e)} ${e.meaning}`, oldNotation),
    "gbk",
  ),
};

const cases = (files, right) => Object.entries(files).map(([way, file]) => [way, file, right]);

test.each([...cases(whole, entries), ...cases(withoutPhonetics, silent), ...cases(inGbk, oldNotation)])(
  "one list, saved with %s",
  async (_, file, right) => {
    const read = await readWordList(Buffer.from(file));
    expect(read.entries.map((entry) => three(entry).join("|"))).toEqual(right.map((entry) => three(entry).join("|")));
  },
);
