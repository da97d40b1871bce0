// What the quiz reads of a pasted text.
import { Refusal } from "@taoyuan/protocol";
import type { BankInfo } from "@taoyuan/protocol/quiz";
import type { Poem } from "@taoyuan/quiz/questions";
import type { Db } from "../platform/database/database.ts";
import { wholeWordFinder } from "../switches/blocked-words.ts";
import type { Switches } from "../switches/switches.ts";

export type PassageContents = Pick<BankInfo, "size" | "pieces" | "forms" | "counts">;
export type StoredPassage = {
  name: string;
  poems: Poem[];
  contents: PassageContents;
  ownerId: string;
  shared: boolean;
};

/** A piece without a title goes by the name of its text. */
export async function findPassage(db: Db, id: string): Promise<StoredPassage | null> {
  const select = { name: true, poems: true, contents: true, ownerId: true, shared: true };
  const found = (await db.passage.findUnique({ where: { id }, select })) as StoredPassage | null;
  return found && { ...found, poems: found.poems.map((poem) => ({ ...poem, title: poem.title || found.name })) };
}

export function mayRead(passage: { ownerId: string; shared: boolean }, userId: string | null): boolean {
  return passage.shared || passage.ownerId === userId;
}

export function passageInfo(id: string, name: string, contents: PassageContents): BankInfo {
  return { id, subject: null, name: { zh: name, en: name }, ...contents, note: null, credits: [] };
}

export async function ownPassages(db: Db, ownerId: string): Promise<BankInfo[]> {
  const select = { id: true, name: true, contents: true };
  const found = await db.passage.findMany({ where: { ownerId }, select, orderBy: { createdAt: "desc" } });
  return found.map(({ id, name, contents }) => passageInfo(id, name, contents as PassageContents));
}

/** Refuses to put a text before other people if it has a word that the host has blocked. */
export function screenPassage(switches: Switches, name: string, poems: Poem[]): void {
  switches.requireDecent(name);
  const found = poems
    .flatMap(({ title, author, sentences }) => [title, author, ...sentences])
    .find(wholeWordFinder(switches.settings.blockedWords));
  if (found === undefined) return;
  throw new Refusal("blocked_word", {
    zh: `“${found}”含有这里不允许的词语，这份诗文只能自己使用`,
    en: `“${found}” has a word which is not allowed here, so the text is for your own use only`,
  });
}
