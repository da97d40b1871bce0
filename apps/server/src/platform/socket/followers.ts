import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "./client.ts";

/** `except` lists users who must not get the frame. With a `login`, only its sockets are closed. */
export type Envelope = { frame: string; except?: string[] } | { close: number; login?: string };

/** Writing to this many sockets takes about a millisecond. */
const AT_ONCE = 50;
const PAUSE_MS = 3;

function hand(client: Client, envelope: Envelope): void {
  if ("close" in envelope) {
    if (!envelope.login || envelope.login === client.login) client.close(envelope.close);
  } else if (!client.userId || !envelope.except?.includes(client.userId)) client.send(envelope.frame);
}

/** The sockets on this node that follow one topic. A crowd is served a few at a time, with moves let in between. */
export class Followers {
  readonly clients = new Set<Client>();
  /** The envelopes of the round that has yet to begin. */
  #next: Envelope[] | undefined;
  #lastRound: Promise<void> | undefined;

  /** Each follower gets the envelopes in order. It returns a promise if some have yet to get this one. */
  deliver(envelope: Envelope): Promise<void> | undefined {
    if (!this.#lastRound && this.clients.size <= AT_ONCE) {
      for (const client of this.clients) hand(client, envelope);
      return undefined;
    }
    // What arrives during one round goes out together in the next, so a busy topic can't fall ever further behind.
    if (!this.#next) {
      const envelopes: Envelope[] = [];
      this.#lastRound = Promise.resolve(this.#lastRound).then(() => this.#serve(envelopes));
      this.#next = envelopes;
    }
    this.#next.push(envelope);
    return this.#lastRound;
  }

  async #serve(envelopes: Envelope[]): Promise<void> {
    this.#next = undefined;
    const waiting = [...this.clients];
    while (waiting.length) {
      for (const client of waiting.splice(0, AT_ONCE)) {
        if (this.clients.has(client)) for (const envelope of envelopes) hand(client, envelope);
      }
      await sleep(PAUSE_MS);
    }
    if (!this.#next) this.#lastRound = undefined;
  }
}
