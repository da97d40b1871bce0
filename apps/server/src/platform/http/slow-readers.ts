import type { Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";

export const SWEEP_MS = 250;
const SWEEPS_TO_DROP = 60_000 / SWEEP_MS;
const MAX_UNREAD_BYTES = 32 * 2 ** 20;
/** A client may send requests without waiting for replies, and Node would work on thousands. */
const MAX_OPEN_REQUESTS = 16;
/** After replies of this size, the next sweep is too long to wait for. */
const BURST_BYTES = 2 ** 20;

interface Reader {
  responses: Set<ServerResponse>;
  unread: number;
  /** For how many sweeps it has taken nothing of what waits for it. */
  stalled: number;
}

/** Bounds what the hall holds for clients that don't read, over all of its HTTP connections and sockets together. */
export class SlowReaders {
  readonly #readers = new Map<Socket, Reader>();
  #sinceShed = 0;

  constructor(server: Server) {
    server.on("connection", (socket: Socket) => {
      const reader: Reader = { responses: new Set(), unread: 0, stalled: 0 };
      this.#readers.set(socket, reader);
      socket.on("drain", () => (reader.stalled = 0)).on("close", () => this.#readers.delete(socket));
    });
    server.prependListener("request", ({ socket }, response) => {
      const responses = this.#readers.get(socket)?.responses;
      response.on("close", () => responses?.delete(response));
      if ((responses?.add(response).size ?? 0) > MAX_OPEN_REQUESTS) this.#drop(socket);
    });
  }

  /** Hears of a reply that is about to be written. */
  expect(bytes: number): void {
    this.#sinceShed += bytes;
    if (this.#sinceShed >= BURST_BYTES) this.#shed();
  }

  sweep(): void {
    for (const [socket, reader] of this.#readers) {
      const unread = unreadBy(socket, reader);
      reader.stalled = unread && unread >= reader.unread ? reader.stalled + 1 : 0;
      reader.unread = unread;
      if (reader.stalled >= SWEEPS_TO_DROP) this.#drop(socket);
    }
    this.#shed();
  }

  /** Those who have stalled longest go first, so that they can't push out someone who is reading. */
  #shed(): void {
    this.#sinceShed = 0;
    const behind: { socket: Socket; unread: number; stalled: number }[] = [];
    let total = 0;
    for (const [socket, reader] of this.#readers) {
      const unread = unreadBy(socket, reader);
      if (unread) behind.push({ socket, unread, stalled: reader.stalled });
      total += unread;
    }
    if (total <= MAX_UNREAD_BYTES) return;
    for (const { socket, unread } of behind.sort((a, b) => b.stalled - a.stalled || b.unread - a.unread)) {
      if (total <= MAX_UNREAD_BYTES) return;
      this.#drop(socket);
      total -= unread;
    }
  }

  /** A reset also frees what the system has taken over. */
  #drop(socket: Socket): void {
    this.#readers.delete(socket);
    if (socket.destroyed || socket.writableEnded) socket.destroy();
    else socket.resetAndDestroy();
  }
}

function unreadBy(socket: Socket, { responses }: Reader): number {
  let unread = socket.writableLength;
  // A reply that waits behind another has no socket yet, and keeps its bytes itself.
  for (const response of responses) if (!response.socket) unread += response.writableLength;
  return unread;
}
