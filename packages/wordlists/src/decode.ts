import { stripVTControlCharacters } from "node:util";
import { Refusal } from "@taoyuan/protocol";
import iconv from "iconv-lite";
import { chardet } from "jschardet";

const UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"];
const ENCODINGS = ["ascii", ...UNICODE, "gb18030", "big5hkscs", "cp1252"];

const UNKNOWN = {
  zh: "看不出这个文件的格式和文字编码，请另存为“CSV UTF-8”或 .xlsx，或把文字粘贴进来",
  en: "This file's format and text encoding can't be told; save it as “CSV UTF-8” or .xlsx, or paste its text in",
};

export function decode(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    // A broken byte then spoils its own row, and not the file.
    noMatchEncoding: "utf-8",
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  const name = encoding?.replace("-sig", "");
  if (!name || !iconv.encodingExists(name)) throw new Refusal("unsupported_format", UNKNOWN);
  if (name.startsWith("utf-16") && bytes.length % 2) throw new Refusal("truncated");
  return stripVTControlCharacters(iconv.decode(bytes, name));
}
