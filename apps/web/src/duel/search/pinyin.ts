// The dictionary is large, so only `import()` this file.
import { pinyin, polyphonic } from "pinyin-pro";
import type { Reader } from "./spelling.ts";

const known = new Map<string, string[][]>();

/** Every reading counts: the dictionary takes 刘禅 for Liu Chan, and a player may take 乐进 for Le Jin. */
export const read: Reader = (name) => {
  const readings =
    known.get(name) ??
    pinyin(name, { type: "array", toneType: "none", surname: "head" }).map((likeliest, at) => [
      likeliest,
      ...(polyphonic([...name][at] ?? "", { type: "array", toneType: "none" })[0] ?? []),
    ]);
  known.set(name, readings);
  return readings;
};
