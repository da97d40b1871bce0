import { randomInt } from "node:crypto";
import { Refusal, type Text } from "@taoyuan/protocol";
import type { BankInfo, Menu } from "@taoyuan/protocol/quiz";
import type { Respelling } from "@taoyuan/wordlists/corrections";
import { LRUCache } from "lru-cache";
import { findPassage, mayRead, ownPassages, passageInfo, type StoredPassage } from "../../passages/stored.ts";
import { MINUTE } from "../../platform/calendar.ts";
import type { Platform } from "../../platform/platform.ts";
import { countParts, NO_LIST, readAllParts, readPart, type Stored } from "../../wordlists/parts.ts";
import { library } from "./banks.ts";
import { inWorker } from "./in-worker.ts";
import type { Contents, Source } from "./tasks.ts";

/** Ten units weigh as much as a list. */
const LISTS_REMEMBERED = 10_000;
/** A class starts on one list at once. The size is in characters. */
const LISTS_AT_HAND = { maxSize: 16_000_000, ttl: MINUTE, ttlAutopurge: true };

const LIST = { id: true, name: true, version: true, size: true } as const;

/** A bank that its finder may use. */
type Found = Stored & { name: Text; builtIn: BankInfo | null; passage?: StoredPassage };

const listed = ({ id, name, version, size }: Stored & { name: string }): Found => ({
  id,
  version,
  size,
  name: { zh: name, en: name },
  builtIn: null,
});

/** The entries of one version never change, so no node has to be told to forget them. */
const keyOf = ({ id, version }: Stored): string => `${id} ${version}`;

/** The banks that someone may be quizzed on: the built-in ones, their own word lists and texts, and shared ones. */
export class Shelf {
  readonly #platform: Platform;
  readonly #contents = new LRUCache<string, Contents, Found>({
    maxSize: LISTS_REMEMBERED,
    sizeCalculation: ({ units = [] }) => 1 + Math.floor(units.length / 10),
    fetchMethod: async (_key, _stale, { context }) => inWorker(this.#platform, "contents", await this.partsOf(context)),
  });
  readonly #parts = new LRUCache<string, string[], Stored>({
    ...LISTS_AT_HAND,
    sizeCalculation: (parts) => parts.reduce((sum, part) => sum + part.length, 1),
    // A reading goes on for those who wait for it, though the cache has no room for it.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => readAllParts(this.#platform.sql, context),
  });

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  async menu(userId: string | null): Promise<Menu> {
    const { subjects, banks, credits } = library.manifest;
    const lists = userId
      ? await this.#platform.db.wordList.findMany({
          where: { ownerId: userId, ready: true },
          select: LIST,
          orderBy: { createdAt: "desc" },
        })
      : [];
    const own: BankInfo[] = [];
    // One at a time, so that only one long list is in memory.
    for (const list of lists) own.push(await this.describe(listed(list)));
    const texts = userId ? await ownPassages(this.#platform.db, userId) : [];
    return { subjects, banks: [...banks, ...own, ...texts], credits };
  }

  async find(id: string, userId: string | null): Promise<Found> {
    const builtIn = library.manifest.banks.find((bank) => bank.id === id);
    const found = builtIn
      ? { id, version: 0, size: builtIn.size, name: builtIn.name, builtIn }
      : ((await this.#list(id, userId)) ?? (await this.#passage(id, userId)));
    if (!found) throw new Refusal("not_found", NO_LIST);
    return found;
  }

  /** Some entries of a word list, or a text's poems, as JSON text, if the user may still read it. */
  async sample(id: string, userId: string): Promise<string | undefined> {
    const list = await this.#list(id, userId);
    if (list) return readPart(this.#platform.sql, list, randomInt(countParts(list.size)));
    const poems = (await this.#passage(id, userId))?.passage?.poems;
    return poems && JSON.stringify(poems);
  }

  async describe(bank: Found): Promise<BankInfo> {
    const { id, name, builtIn } = bank;
    if (builtIn) return builtIn;
    if (bank.passage) return passageInfo(id, bank.passage.name, bank.passage.contents);
    const contents = await this.#contents.forceFetch(keyOf(bank), { context: bank });
    return { id, subject: null, name, ...contents, note: null, credits: [] };
  }

  async read(bank: Found): Promise<Source> {
    if (bank.passage) return { id: bank.id, parts: null, poems: bank.passage.poems };
    const { id, builtIn } = bank;
    return { id, parts: builtIn ? null : await this.partsOf(bank) };
  }

  /** The words as their list now spells them. */
  async respell({ id }: Found, words: string[]): Promise<string[]> {
    const list = await this.#platform.db.wordList.findUnique({ where: { id }, select: { respelt: true } });
    const spelling = new Map(list?.respelt as Respelling[] | undefined);
    return words.map((word) => spelling.get(word) ?? word);
  }

  partsOf(list: Stored): Promise<string[]> {
    return this.#parts.forceFetch(keyOf(list), { context: list });
  }

  async #passage(id: string, userId: string | null): Promise<Found | null> {
    const passage = await findPassage(this.#platform.db, id);
    if (!passage || !mayRead(passage, userId)) return null;
    return { ...listed({ id, version: 0, name: passage.name, size: passage.contents.size }), passage };
  }

  async #list(id: string, userId: string | null): Promise<Found | null> {
    const select = { ...LIST, ownerId: true, shared: true };
    const list = await this.#platform.db.wordList.findUnique({ where: { id, ready: true }, select });
    return list && (list.shared || list.ownerId === userId) ? listed(list) : null;
  }
}
