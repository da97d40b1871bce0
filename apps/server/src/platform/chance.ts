import { randomBytes } from "node:crypto";

/**
 * Where the luck of games comes from. Seeds are 256 bits in hex. No setting, flag or command replaces `trueChance`:
 * only a program that calls `serve` itself can, as the browser tests do so that a failure repeats.
 */
export interface Chance {
  /** For the next game or paper. */
  dealSeed(): string;
  /** For the bot at this seat, once it has seen so many events. */
  botSeed(seat: number, seen: number): string;
  /** Whether a search stops by the clock. If not, it does a fixed amount of work, and so always ends alike. */
  timed: boolean;
  /** In place of the stored secret that daily puzzles are dealt from. */
  dailySecret?: string;
}

export const trueSeed = (): string => randomBytes(32).toString("hex");

export const trueChance: Chance = { dealSeed: trueSeed, botSeed: trueSeed, timed: true };
