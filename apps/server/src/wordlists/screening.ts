import { setImmediate as nextTurn } from "node:timers/promises";
import { Refusal } from "@taoyuan/protocol";
import type { Entry } from "@taoyuan/protocol/wordlists";
import { wholeWordFinder } from "../switches/blocked-words.ts";
import type { Switches } from "../switches/switches.ts";

/** A long list is read in parts, with moves let in between. */
const AT_ONCE = 100;

/** Refuses to put a list before other people if it has a word that the host has blocked. `json` is its entries. */
export async function screenList(switches: Switches, name: string, json: string): Promise<void> {
  const { blockedWords } = switches.settings;
  if (!blockedWords.length) return;
  switches.requireDecent(name);
  const isBlocked = wholeWordFinder(blockedWords);
  const entries: Entry[] = JSON.parse(json);
  for (const [place, { word, phonetic, meaning }] of entries.entries()) {
    if (place % AT_ONCE === 0) await nextTurn();
    if (!isBlocked([word, phonetic, meaning].join("\n"))) continue;
    throw new Refusal("blocked_word", {
      zh: `第 ${place + 1} 条（${word}）含有这里不允许的词语，这份词表只能自己使用`,
      en: `Entry ${place + 1} (${word}) has a word which is not allowed here, so the list is for your own use only`,
    });
  }
}
