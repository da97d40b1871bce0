import { Refusal, type Text } from "@taoyuan/protocol";

const PASTE = { zh: "请复制其中的文字，粘贴进来", en: "copy its text and paste them in" };
const RESAVE = { zh: "请另存为不带密码的 .xlsx 或 CSV", en: "save it as .xlsx or CSV, with no password" };
const UNPACK = { zh: "请先解压", en: "unpack it first" };
const AS_TEXT = { zh: "请在 Anki 里导出为“纯文本格式的笔记”", en: "export it from Anki as “Notes in Plain Text”" };

type Kind = [sign: RegExp, zh: string, en: string, advice: Text];

/** By their first bytes, read as Latin-1. */
const FILES: Kind[] = [
  [/^\xd0\xcf.\xe0/, "旧版（.xls、.doc）或加密的 Office 文件", "an old (.xls, .doc) or encrypted Office file", RESAVE],
  [/^%PDF-/, " PDF 文件", "a PDF", PASTE],
  [/^\{\\rtf/, " RTF 文档", "an RTF document", PASTE],
  [/^(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype|html|table)/i, "网页或 XML 文件", "a web page or an XML file", PASTE],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s, "图片", "a picture", PASTE],
  [/^(?:Rar!\p{Cc}|7z\xbc\xaf|\p{Cc}\x8b)/u, "压缩包", "an archive", UNPACK],
];

/** By the names of the files in them. */
const ZIPS: Kind[] = [
  [/^word\//m, " Word 文档", "a Word document", PASTE],
  [/^collection\.anki/m, " Anki 牌组包", "an Anki package", AS_TEXT],
  [/^(?:content\.xml|Index\/|xl\/)/m, " .ods、.numbers 或 .xlsb 文件", "an .ods, .numbers or .xlsb file", RESAVE],
  [/^/, "压缩包", "an archive", UNPACK],
];

function refuseAny(kinds: Kind[], evidence: string): void {
  for (const [sign, zh, en, advice] of kinds) {
    if (!sign.test(evidence)) continue;
    throw new Refusal("unsupported_format", { zh: `这是${zh}，${advice.zh}`, en: `This is ${en}; ${advice.en}` });
  }
}

/** Refuses, by name, the formats that people are likely to try and that are not read. */
export function refuseForeign(head: string): void {
  refuseAny(FILES, head);
}

export function refuseOtherZip(names: string[]): void {
  if (!names.includes("xl/workbook.xml")) refuseAny(ZIPS, names.join("\n"));
}
