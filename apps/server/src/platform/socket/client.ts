import type { Socket } from "node:net";
import type { WebSocket } from "ws";

/** A client that has this much unread is dropped. It reconnects and syncs. */
const MAX_UNREAD_BYTES = 2 * 1024 * 1024;

/** One open socket. */
export class Client {
  userId: string | null = null;
  /** Which of the user's logins it came by. */
  login: string | null = null;
  /** The table that this socket watches. */
  watching: string | null = null;
  readonly topics = new Set<string>();
  readonly #socket: WebSocket;
  readonly #stream: Socket;

  constructor(socket: WebSocket, stream: Socket) {
    this.#socket = socket;
    this.#stream = stream;
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  send(frame: string): void {
    if (!this.isOpen) return;
    if (this.#socket.bufferedAmount > MAX_UNREAD_BYTES) return void this.#socket.terminate();
    // A move's update and its reply leave in one write.
    if (!this.#stream.writableCorked) {
      this.#stream.cork();
      process.nextTick(() => this.#stream.uncork());
    }
    this.#socket.send(frame);
  }

  close(code: number): void {
    this.#socket.close(code);
  }
}
