import { z } from "zod";
import { HOUR } from "./calendar.ts";
import type { Db } from "./database/database.ts";
import { whenMade } from "./statements.ts";

const KEY = "trustedTime";
/** The wall clock is believed once it has kept its lead for this much running time, over any number of starts. */
const PROOF_MS = 12 * HOUR;

/** `claimed` is the wall clock's reading on trial, and `provenFor` how long it has held. */
const Reckoning = z.object({ trusted: z.number(), claimed: z.number(), provenFor: z.number() });
type Reckoning = z.infer<typeof Reckoning>;

/**
 * The time by which chores decide what is old enough to delete. It is never ahead of the wall clock, and it advances
 * only as the hall runs. A leap ahead, which may be a wrong clock or months of being switched off, counts after 12 to 24
 * hours of running.
 */
export class TrustedTime {
  readonly #db: Db;
  #reckoning: Reckoning;
  #reckonedAt = performance.now();

  private constructor(db: Db, reckoning: Reckoning) {
    this.#db = db;
    this.#reckoning = reckoning;
  }

  /** Data that has no reckoning yet starts from the day it was made. */
  static async open(db: Db): Promise<TrustedTime> {
    const saved = await db.setting.findUnique({ where: { key: KEY } });
    const [made] = await whenMade(db, {});
    const first = { trusted: made?.at ?? 0, claimed: Date.now(), provenFor: 0 };
    return new TrustedTime(db, Reckoning.safeParse(saved?.value).data ?? first);
  }

  now(): number {
    const [wall, at] = [Date.now(), performance.now()];
    const elapsed = at - this.#reckonedAt;
    const trusted = Math.min(this.#reckoning.trusted + elapsed, wall);
    const claimed = Math.min(this.#reckoning.claimed + elapsed, wall);
    const provenFor = this.#reckoning.provenFor + elapsed;
    this.#reckonedAt = at;
    this.#reckoning =
      provenFor < PROOF_MS ? { trusted, claimed, provenFor } : { trusted: claimed, claimed: wall, provenFor: 0 };
    return Math.floor(this.#reckoning.trusted);
  }

  /** What a crash leaves unsaved only makes chores later. */
  async save(): Promise<void> {
    this.now();
    const value = this.#reckoning;
    await this.#db.setting.upsert({ where: { key: KEY }, create: { key: KEY, value }, update: { value } });
  }
}
