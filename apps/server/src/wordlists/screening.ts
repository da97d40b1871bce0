import { Refusal } from "@taoyuan/protocol";
import type { Entry } from "@taoyuan/protocol/wordlists";
import { inTurn } from "../platform/batches.ts";
import { wholeWordFinder } from "../switches/blocked-words.ts";
import type { Switches } from "../switches/switches.ts";

type Parts = AsyncIterable<string> | Iterable<string>;

/** Refuses to put a list before other people if it has a word that the host has blocked. */
export async function screenList(switches: Switches, name: string, parts: Parts): Promise<void> {
  const { blockedWords } = switches.settings;
  if (!blockedWords.length) return;
  switches.requireDecent(name);
  const isBlocked = wholeWordFinder(blockedWords);
  let passed = 0;
  for await (const part of parts) {
    const entries: Entry[] = JSON.parse(part);
    const found = await inTurn(() => entries.findIndex((entry) => isBlocked(Object.values(entry).join("\n"))));
    const [place, word] = [passed + found, entries[found]?.word];
    passed += entries.length;
    if (word === undefined) continue;
    throw new Refusal("blocked_word", {
      zh: `第 ${place + 1} 条（${word}）含有这里不允许的词语，这份词表只能自己使用`,
      en: `Entry ${place + 1} (${word}) has a word which is not allowed here, so the list is for your own use only`,
    });
  }
}
