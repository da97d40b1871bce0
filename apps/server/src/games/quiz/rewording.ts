import { Random } from "@taoyuan/game";
import type { Form, Note } from "@taoyuan/protocol/quiz";
import type { ListEntry } from "@taoyuan/quiz/questions";
import type { Respelling } from "@taoyuan/wordlists/corrections";
import { fromParts } from "../../wordlists/parts.ts";
import { library } from "./banks.ts";
import { termNote } from "./outcomes.ts";

/** How a list now has a word that is in someone's book, and the forms in which it can be asked. */
export type Rewording = { note: Omit<Note, "source">; forms: Form[] };

/** By the word as the books have it. One that the list has lost is left out. It runs in a worker. */
export function rewordings(parts: string[], respelt: Respelling[], words: string[]): Map<string, Rewording> {
  const spelling = new Map(respelt);
  const keyOf = (word: string): string => spelling.get(word) ?? word;
  const keys = new Set(words.map(keyOf));
  const bank = library.fromList(fromParts<ListEntry>(parts).filter(({ word }) => keys.has(word)));
  const random = Random.fromText("only the reveal is used");
  const found = new Map<string, Rewording>();
  for (const word of words) {
    const entry = bank.find(keyOf(word), "entry_meaning");
    const reveal = entry === null ? null : bank.question(entry, "entry_meaning", random).reveal;
    const forms = bank.forms.filter((form) => bank.find(keyOf(word), form) !== null);
    if (reveal?.kind === "term") found.set(word, { note: termNote(reveal), forms });
  }
  return found;
}
