import { Refusal } from "@taoyuan/protocol";
import type { ListSummary } from "@taoyuan/protocol/wordlists";
import type { Respelling } from "@taoyuan/wordlists/corrections";
import { inTurn } from "../platform/batches.ts";
import { HOUR } from "../platform/calendar.ts";
import type { Platform } from "../platform/platform.ts";
import type { Switches } from "../switches/switches.ts";
import type { Before, Imported, Importer, Origin } from "./importer.ts";
import { countParts, NO_LIST, readAllParts, writeParts } from "./parts.ts";
import { screenList } from "./screening.ts";
import { requireRoom, STALE, SUMMARY, summary } from "./stored.ts";

/** Hears of the words that a new version of a list has corrected. */
export type CorrectionListener = (listId: string, words: string[]) => Promise<void>;

export type Owned = ListSummary & { ownerId: string; respelt: Respelling[] };

const stale = (): Refusal => new Refusal("stale_version", STALE);

/**
 * Changes a list's entries. A change takes a version of its own, writes all parts under it in short turns, and then
 * moves the list to it in one small transaction. So readers get one version or the other, whenever the hall stops.
 */
export class Revisions {
  readonly #platform: Platform;
  readonly #switches: Switches;
  readonly #importer: Importer;
  readonly #onCorrected: CorrectionListener;

  constructor(platform: Platform, switches: Switches, importer: Importer, onCorrected: CorrectionListener) {
    this.#platform = platform;
    this.#switches = switches;
    this.#importer = importer;
    this.#onCorrected = onCorrected;
  }

  /** The list to change, which must be at the version `seen` if one is named. */
  async find(id: string, ownerId: string, seen?: number): Promise<Owned> {
    const select = { ...SUMMARY, respelt: true };
    const list = await this.#platform.db.wordList.findUnique({ where: { id, ownerId, ready: true }, select });
    if (!list) throw new Refusal("not_found", NO_LIST);
    if (seen !== undefined && seen !== list.version) throw stale();
    return { ...summary(list), ownerId, respelt: list.respelt as Respelling[] };
  }

  async revise(list: Owned, origin: Origin): Promise<{ list: ListSummary; read: Imported }> {
    const { sql, chores } = this.#platform;
    const { id, ownerId, version, respelt } = list;
    const before = async (): Promise<Before> => {
      await this.find(id, ownerId, version);
      return { parts: await readAllParts(sql, list), respelt };
    };
    const read = await this.#importer.take(origin, before);
    if ((read.version ?? version) !== version) throw stale();
    if (list.shared) await screenList(this.#switches, list.name, read.parts);
    const revised = await this.#store(list, read);
    void chores.run("carry a list's corrections", () => this.#onCorrected(id, read.corrections?.words ?? []));
    return { list: revised, read };
  }

  /** Clears away the versions that are long past, and those that a crash left half written. */
  async sweep(): Promise<void> {
    const { db } = this.#platform;
    const where = { writtenAt: { lt: new Date(Date.now() - HOUR) } };
    for (const { id } of await db.wordList.findMany({ where, select: { id: true } })) {
      await inTurn(() =>
        db.$transaction(async (tx) => {
          const [list] = await tx.wordList.updateManyAndReturn({
            where: { id, ...where },
            data: { writtenAt: null },
            select: { version: true },
          });
          if (list) await tx.wordListPart.deleteMany({ where: { listId: id, version: { not: list.version } } });
        }),
      );
    }
  }

  async #store(list: Owned, read: Imported): Promise<ListSummary> {
    const { db, sql } = this.#platform;
    const { id, ownerId } = list;
    const [taken] = await db.wordList.updateManyAndReturn({
      where: { id, version: list.version },
      data: { lastVersion: { increment: 1 }, writtenAt: new Date() },
      select: { lastVersion: true },
    });
    try {
      if (!taken) throw stale();
      // The version that is being replaced stays, for those who are reading it.
      await inTurn(() => db.wordListPart.deleteMany({ where: { listId: id, version: { lt: list.version } } }));
      await writeParts(sql, { id, version: taken.lastVersion, size: read.size }, read.parts);
      return await this.#moveTo(taken.lastVersion, list, read);
    } catch (error) {
      // After any other failure the commit may yet have gone through, so the parts are left to the sweep.
      if (taken && error instanceof Refusal)
        await db.wordListPart.deleteMany({ where: { listId: id, version: taken.lastVersion } });
      // The list may have been deleted meanwhile.
      await this.find(id, ownerId);
      throw error;
    }
  }

  #moveTo(version: number, before: Owned, { size, corrections }: Imported): Promise<ListSummary> {
    const { id, ownerId, shared } = before;
    return this.#platform.db.$transaction(async (tx) => {
      await requireRoom(tx, ownerId, { id, size });
      const [moved] = await tx.wordList.updateManyAndReturn({
        // If it has been shared meanwhile, these entries have not been screened.
        where: { id, version: before.version, shared: shared && undefined },
        data: { version, size, respelt: corrections?.respelt, writtenAt: new Date() },
        select: SUMMARY,
      });
      const parts = await tx.wordListPart.count({ where: { listId: id, version } });
      if (!moved || parts !== countParts(size)) throw stale();
      return summary(moved);
    });
  }
}
