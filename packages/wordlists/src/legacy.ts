import { Refusal } from "@taoyuan/protocol";
import iconv from "iconv-lite";
import type { Collector } from "./collector.ts";

const HEADER = 64;
const RECORD = 128;

export function isLegacy(head: string): boolean {
  return /^ENG(?:DC|CZ)/.test(head);
}

/** ENGDC (words) and ENGCZ (phrases): GBK fields padded with NUL. A phrase also takes the phonetic's bytes. */
export function readLegacy(bytes: Buffer, list: Collector): void {
  const records = (bytes.length - HEADER) / RECORD;
  if (!Number.isInteger(records)) {
    const cut = Math.max(1, Math.ceil(records));
    throw new Refusal("truncated", {
      zh: `文件不完整：在第 ${cut} 条记录处中断`,
      en: `The file is cut short, at record ${cut}`,
    });
  }
  const wordBytes = bytes.toString("latin1", 0, 5) === "ENGCZ" ? 64 : 32;
  for (let index = 0; index < records; index++) {
    const start = HEADER + index * RECORD;
    const field = (from: number, to: number): string => {
      const padded = bytes.subarray(start + from, start + to);
      return iconv.decode(padded.includes(0) ? padded.subarray(0, padded.indexOf(0)) : padded, "gbk");
    };
    const entry = { word: field(0, wordBytes), phonetic: field(wordBytes, 64), meaning: field(64, RECORD) };
    if (Object.values(entry).some(Boolean)) list.add({ line: index + 1 }, entry);
  }
}
