import { type Language, limits, type Text, type UserRef } from "@taoyuan/protocol";
import { aliasesIn } from "../groups/membership.ts";
import { inTurn } from "../platform/batches.ts";
import { CsvFile } from "../platform/http/csv-file.ts";
import type { Platform } from "../platform/platform.ts";
import type { RateLimit } from "../platform/rate-limits.ts";

type Ranked = UserRef & { rank: number };
export type Column<Entry> = [head: Text, cell: (entry: Entry) => string | number];

interface Order<Entry> {
  name: string;
  callerId: string;
  language: Language;
  /** Adds each member's alias. */
  groupId?: string | null;
  read(page: number, size: number): Promise<{ entries: Entry[]; more: boolean }>;
  columns(entries: Entry[]): Column<Entry>[];
}

/** A whole group fits in one turn. */
const ROWS_A_TURN = limits.group.members;
const GONE = { zh: "已注销的账号", en: "Deleted account" };

export const RECORD: Column<{ wins: number; losses: number; draws: number }>[] = [
  [{ zh: "胜", en: "Wins" }, ({ wins }) => wins],
  [{ zh: "负", en: "Losses" }, ({ losses }) => losses],
  [{ zh: "和", en: "Draws" }, ({ draws }) => draws],
];

/** Writes any standings as CSV, from the same pages that the hall shows. */
export class StandingsFiles {
  readonly #platform: Platform;
  readonly #downloads: RateLimit;

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#downloads = platform.rates.define("standings-csv", { times: 20, seconds: 600 });
  }

  async write<Entry extends Ranked>({
    name,
    callerId,
    language,
    groupId,
    read,
    columns,
  }: Order<Entry>): Promise<CsvFile> {
    await this.#downloads.spend(callerId);
    // By id, since a game that ends between two turns may move someone across the page's edge.
    const found = new Map<string, Entry>();
    for (let page = 1, more = true; more && found.size < limits.csvRows; page++) {
      const part = await inTurn(() => read(page, ROWS_A_TURN));
      for (const entry of part.entries) if (!found.has(entry.id)) found.set(entry.id, entry);
      more = part.more;
    }
    const entries = [...found.values()].slice(0, limits.csvRows);
    const all: Column<Entry>[] = [
      [{ zh: "名次", en: "Rank" }, ({ rank }) => rank],
      [{ zh: "玩家", en: "Player" }, (entry) => entry.name || GONE[language]],
    ];
    if (groupId) {
      const aliases = await aliasesIn(this.#platform.db, groupId);
      all.push([{ zh: "群内名字", en: "Alias" }, ({ id }) => aliases.get(id) ?? ""]);
    }
    all.push(...columns(entries));
    const rows = entries.map((entry) => all.map(([, cell]) => cell(entry)));
    return new CsvFile(name, [all.map(([head]) => head[language]), ...rows]);
  }
}
