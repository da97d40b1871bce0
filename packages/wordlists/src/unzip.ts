import { Refusal } from "@taoyuan/protocol";
import { listLimits } from "@taoyuan/protocol/wordlists";
import { Unzip, UnzipInflate } from "fflate";

/** Deflate packs about 1,000 to 1 at most, so one step can overshoot the limit by some 4 MB. */
const STEP = 4096;
const MAX_FILES = 2000;

const TOO_LARGE = {
  zh: "工作簿解压后超过 5 MB，请另存为 CSV，或拆成几份",
  en: "The workbook is over 5 MB once unzipped; save it as CSV, or split it",
};

/** The names in a zip, and the wanted files. It counts the bytes that really come out, whatever the zip declares. */
export function unzip(bytes: Buffer, wanted: RegExp): { names: string[]; files: Map<string, Buffer> } {
  if (!bytes.includes("PK\x05\x06")) throw new Refusal("truncated");
  const names: string[] = [];
  const files = new Map<string, Buffer>();
  let size = 0;
  const reader = new Unzip((file) => {
    if (names.push(file.name) > MAX_FILES) throw new Refusal("too_large", TOO_LARGE);
    if (!wanted.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      if (size > listLimits.bytes) throw new Refusal("too_large", TOO_LARGE);
      chunks.push(chunk);
      if (isLast) files.set(file.name, Buffer.concat(chunks));
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP)
      reader.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("damaged");
  }
  return { names, files };
}
