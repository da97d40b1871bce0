import { Refusal, type Text } from "@taoyuan/protocol";
import type { BankInfo, Menu } from "@taoyuan/protocol/quiz";
import { LRUCache } from "lru-cache";
import type { Platform } from "../../platform/platform.ts";
import { library } from "./banks.ts";
import { inWorker } from "./in-worker.ts";
import type { Contents, Source } from "./tasks.ts";

const LISTS_REMEMBERED = 10_000;
const NO_BANK = { zh: "找不到这份词表：它可能已被删除，或没有分享", en: "That list is gone, or is not shared" };

/** A bank that its finder may use. */
type Found = { id: string; name: Text; builtIn: BankInfo | null };

const listed = ({ id, name }: { id: string; name: string }): Found => ({
  id,
  name: { zh: name, en: name },
  builtIn: null,
});

/** The banks that someone may be quizzed on: the built-in ones, their own word lists, and shared lists. */
export class Shelf {
  readonly #platform: Platform;
  /** A list's entries never change. */
  readonly #contents = new LRUCache<string, Contents, Found>({
    max: LISTS_REMEMBERED,
    fetchMethod: async (_id, _stale, { context }) => inWorker(this.#platform, "contents", await this.read(context)),
  });

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  async menu(userId: string | null): Promise<Menu> {
    const { subjects, banks, credits } = library.manifest;
    const lists = userId
      ? await this.#platform.db.wordList.findMany({
          where: { ownerId: userId },
          select: { id: true, name: true },
          orderBy: { createdAt: "desc" },
        })
      : [];
    const own: BankInfo[] = [];
    // One at a time, so that only one long list is in memory.
    for (const list of lists) own.push(await this.describe(listed(list)));
    return { subjects, banks: [...banks, ...own], credits };
  }

  async find(id: string, userId: string | null): Promise<Found> {
    const builtIn = library.manifest.banks.find((bank) => bank.id === id);
    if (builtIn) return { id, name: builtIn.name, builtIn };
    const list = await this.#platform.db.wordList.findUnique({
      where: { id },
      select: { id: true, name: true, ownerId: true, shared: true },
    });
    if (!list || !(list.shared || list.ownerId === userId)) throw new Refusal("not_found", NO_BANK);
    return listed(list);
  }

  async describe(bank: Found): Promise<BankInfo> {
    const { id, name, builtIn } = bank;
    if (builtIn) return builtIn;
    const contents = await this.#contents.forceFetch(id, { context: bank });
    return { id, subject: null, name, ...contents, note: null, credits: [] };
  }

  async read({ id, builtIn }: Found): Promise<Source> {
    if (builtIn) return { id, entries: null };
    const [list] = await this.#platform.db.$queryRaw<Source[]>`
      SELECT id, entries::text FROM "WordList" WHERE id = ${id}`;
    if (!list) throw new Refusal("not_found", NO_BANK);
    return list;
  }
}
