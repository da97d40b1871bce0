import { Refusal } from "@taoyuan/protocol";
import type { Prompt } from "@taoyuan/protocol/twentyfour";

/** One seat's prompt, and the counter by which an action sent twice is applied once. */
export class Asking {
  #id = 0;
  #n = 0;
  #open: { deadline: number | null } | null = null;

  get prompt(): Prompt | null {
    return this.#open && { id: this.#id, kind: "hand", deadline: this.#open.deadline, n: this.#n };
  }

  open(deadline: number | null): void {
    this.#id++;
    this.#open = { deadline };
  }

  close(): void {
    this.#open = null;
  }

  /** Refuses an action that is a repeat, unasked for, or late although the timeout has not come yet. */
  check(n: number, at: number): void {
    const late = at >= (this.#open?.deadline ?? Number.POSITIVE_INFINITY);
    if (!this.#open || late || n < this.#n) throw new Refusal("stale_prompt");
  }

  /** Call it once nothing can refuse the action any more. */
  accept(n: number): void {
    this.#id++;
    this.#n = n + 1;
  }
}
