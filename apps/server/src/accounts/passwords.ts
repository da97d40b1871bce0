import { createHmac } from "node:crypto";
import { Refusal } from "@taoyuan/protocol";
import bcrypt from "bcrypt";
import pLimit from "p-limit";
import { newId } from "../platform/ids.ts";

/** bcrypt shares four threads with file reads, which must not starve. */
const AT_ONCE = 2;
const MOST_WAITING = 300;
const ISSUED_COST = 8;

/** bcrypt ignores all after 72 bytes, which is 24 Chinese characters. A digest makes every character count. */
function digest(password: string): string {
  return createHmac("sha256", "taoyuan password").update(password.normalize("NFC")).digest("base64");
}

export class Passwords {
  readonly #cost: number;
  readonly #limited: boolean;
  readonly #turns = pLimit(AT_ONCE);

  constructor(cost: number, limited: boolean) {
    this.#cost = cost;
    this.#limited = limited;
  }

  hash(password: string): Promise<string> {
    return this.#inTurn(() => bcrypt.hash(digest(password), this.#cost));
  }

  /** 50 random bits need no slow hash, and a class's would take a minute. */
  async issue(): Promise<{ password: string; hash: string }> {
    const password = newId().slice(0, 10);
    const cost = Math.min(this.#cost, ISSUED_COST);
    return { password, hash: await this.#turns(() => bcrypt.hash(digest(password), cost)) };
  }

  /** Names are public, so it does no harm that a missing account is refused sooner. */
  async matches(password: string, hash: string | null | undefined): Promise<boolean> {
    return typeof hash === "string" && this.#inTurn(() => bcrypt.compare(digest(password), hash));
  }

  async #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.#limited && this.#turns.pendingCount >= MOST_WAITING) throw new Refusal("rate_limited");
    return this.#turns(work);
  }
}
