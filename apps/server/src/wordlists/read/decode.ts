import { isUtf8 } from "node:buffer";
import { stripVTControlCharacters } from "node:util";
import { Refusal } from "@taoyuan/protocol";
import iconv from "iconv-lite";
import { share } from "./rows.ts";

const SAMPLE = 64 * 1024;
const MARKS = [
  ["efbbbf", "utf8"],
  ["fffe0000", "utf32le"],
  ["0000feff", "utf32be"],
  ["fffe", "utf16le"],
  ["feff", "utf16be"],
] as const;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** With no mark, UTF-16 shows by the zero half of each Latin letter. */
function unmarkedUtf16(sample: Buffer): iconv.Encoding | null {
  const zerosAt = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) < Math.max(sample.length / 20, 3 * Math.min(even, odd), 1)) return null;
  return odd > even ? "utf16le" : "utf16be";
}

/** Tells GBK, Big5 and Windows' Latin apart by where each keeps its common characters. */
function codePage(sample: Buffer): iconv.Encoding {
  const pairs = sample.toString("latin1").match(/[\x81-\xfe]./gs) ?? [];
  if (share(pairs, (pair) => pair.charCodeAt(1) >= 0x80) < 0.2) return "windows1252";
  const gbk = share(pairs, (pair) => /[\xa1-\xa3\xa6\xa8\xb0-\xd7][\xa1-\xfe]/.test(pair));
  const big5 = share(pairs, (pair) => /[\xa1\xa4-\xc6][\x40-\x7e\xa1-\xfe]/.test(pair));
  return big5 >= 0.95 && gbk < 0.6 ? "big5" : "gb18030";
}

/** A very short GBK file can be valid UTF-8 too: 猫 reads as "è". Real accents stand beside plain letters. */
function isGbkByChance(bytes: Buffer, asUtf8: string): boolean {
  if (/[\u0800-\uffff]|[a-z]\P{ASCII}|\P{ASCII}[a-z]/iu.test(asUtf8)) return false;
  return !/[\x80-\xa0\xd8-\xff]/.test(bytes.toString("latin1"));
}

function encodingOf(bytes: Buffer): iconv.Encoding {
  const start = bytes.toString("hex", 0, 4);
  const known = MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? unmarkedUtf16(bytes.subarray(0, SAMPLE));
  if (known) return known;
  const asUtf8 = bytes.toString();
  if (isUtf8(bytes)) return isGbkByChance(bytes, asUtf8) ? "gb18030" : "utf8";
  // A few bad bytes spoil their own rows, not the file.
  if (count(asUtf8, /[\u4e00-\u9fff]/g) > count(asUtf8, /\ufffd/g)) return "utf8";
  const from = bytes.findIndex((byte) => byte >= 0x80);
  return codePage(bytes.subarray(from, from + SAMPLE));
}

export function decode(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  if (encoding.startsWith("utf16") && bytes.length % 2) throw new Refusal("truncated");
  const text = stripVTControlCharacters(iconv.decode(bytes, encoding));
  const sample = text.slice(0, SAMPLE);
  if (count(sample, /[^\P{Cc}\s]/gu) > 2 + sample.length / 20) throw new Refusal("unsupported_format");
  return text;
}
