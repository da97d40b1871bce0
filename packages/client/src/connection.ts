import {
  closeCodes,
  type Greeting,
  type Push,
  type PushType,
  Refusal,
  type ReplyFrame,
  type RequestFields,
  type RequestReply,
  type RequestType,
} from "@taoyuan/protocol";

/** `signed_out` (the token is no longer good) and `kicked` last until `connect` is called again. */
export type ConnectionState = "connecting" | "online" | "offline" | "signed_out" | "kicked" | "closed";

/** What a browser's WebSocket and that of the `ws` package have in common. */
interface Socket {
  readonly readyState: number;
  send(frame: string): void;
  close(): void;
  addEventListener(type: "open" | "error", listener: () => void): void;
  addEventListener(type: "close", listener: (event: { code: number }) => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
}

export interface ConnectionOptions {
  url: string;
  token?: string | null;
  /** Needed on Node 20, which has none of its own. */
  WebSocket?: new (
    url: string,
  ) => Socket;
}

type Timer = ReturnType<typeof setTimeout>;
type Waiter = { resolve(reply: never): void; reject(refusal: Refusal): void; timer: Timer };

const OPEN = 1;
const REPLY_MS = 15_000;
const PING_EVERY_MS = 19_000;
const PING_REPLY_MS = 5000;
const RETRY_MS = { first: 250, longest: 4000 };

/** From half of `ms` to all of it, so that a restarted hall doesn't hear from all its players in one instant. */
const jittered = (ms: number): number => ms * (0.5 + Math.random() / 2);

const lost = (): Refusal => new Refusal("unavailable", "the connection to the hall is down");

/** One socket to the hall that says hello, notices silence and reconnects by itself. */
export class Connection {
  state: ConnectionState = "connecting";
  /** The reply to the latest hello. */
  greeting: Greeting | null = null;
  readonly #options: ConnectionOptions;
  readonly #waiters = new Map<number, Waiter>();
  readonly #pushListeners = new Map<string, Set<(push: never) => void>>();
  readonly #stateListeners = new Set<(state: ConnectionState) => void>();
  #socket: Socket | null = null;
  #timer: Timer | undefined;
  #lastId = 0;
  #failures = 0;
  #clockOffset = Date.now() - performance.now();

  constructor(options: ConnectionOptions) {
    this.#options = { ...options };
    this.on("hall.time", ({ now }) => this.#setClock(now));
    this.connect();
  }

  /** Connects afresh; with a token, or null for none, as someone else. */
  connect(token: string | null | undefined = this.#options.token): void {
    this.#options.token = token;
    this.#hangUp("connecting");
    const { url, WebSocket: Dial = globalThis.WebSocket } = this.#options;
    const socket: Socket = new Dial(`${url.replace(/^http/, "ws").replace(/\/$/, "")}/api/v1/ws`);
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#retry(), REPLY_MS);
    socket.addEventListener("error", () => {}); // a close follows
    socket.addEventListener("open", () => this.#socket === socket && this.#greet(socket));
    socket.addEventListener(
      "message",
      ({ data }) => this.#socket === socket && this.#receive(JSON.parse(String(data))),
    );
    socket.addEventListener("close", ({ code }) => {
      if (this.#socket !== socket) return;
      if (code === closeCodes.signedOut) this.#hangUp("signed_out");
      else if (code === closeCodes.kicked) this.#hangUp("kicked");
      else this.#retry();
    });
  }

  /** Tests the connection now. Call it when a phone wakes or the network returns. */
  check(): void {
    if (this.state === "offline") this.connect();
    if (this.state !== "online") return;
    const socket = this.#socket;
    this.#send("ping", {}, PING_REPLY_MS).then(
      ({ now }) => this.#heardTime(now),
      ({ code }: Refusal) => {
        if (this.#socket !== socket) return;
        if (code === "unavailable") this.#retry();
        else this.#heardTime(this.now());
      },
    );
  }

  close(): void {
    this.#hangUp("closed");
  }

  /** The server's time, against which deadlines are set. Setting this device's clock doesn't move it. */
  now(): number {
    return Math.round(performance.now() + this.#clockOffset);
  }

  /** Waits for the connection if it is being made. A refusal, or no reply in time, rejects with a `Refusal`. */
  async request<Type extends RequestType>(type: Type, fields: RequestFields<Type>): Promise<RequestReply<Type>> {
    if (this.state !== "online") await this.ready();
    return this.#send(type, fields, REPLY_MS);
  }

  ready(): Promise<Greeting> {
    return new Promise((resolve, reject) => {
      const settle = (timedOut: boolean): void => {
        if (!timedOut && (this.state === "connecting" || this.state === "offline")) return;
        clearTimeout(timer);
        stop();
        if (this.state === "online" && this.greeting) resolve(this.greeting);
        else reject(this.state === "signed_out" ? new Refusal("unauthorized") : lost());
      };
      const timer = setTimeout(() => settle(true), REPLY_MS);
      const stop = this.onState(() => settle(false));
      settle(false);
    });
  }

  /** Returns a function that stops listening. */
  on<Type extends PushType>(type: Type, listener: (push: Push<Type>) => void): () => void {
    const listeners = this.#pushListeners.get(type) ?? new Set();
    this.#pushListeners.set(type, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** Each `online` is a new socket, which follows nothing yet: join the lobby or watch a table again. */
  onState(listener: (state: ConnectionState) => void): () => void {
    this.#stateListeners.add(listener);
    return () => void this.#stateListeners.delete(listener);
  }

  async #greet(socket: Socket): Promise<void> {
    try {
      this.greeting = await this.#send("hello", { token: this.#options.token }, REPLY_MS);
    } catch (error) {
      if (this.#socket !== socket) return;
      const { code } = error as Refusal;
      return code === "unauthorized" || code === "banned" ? this.#hangUp("signed_out") : this.#retry();
    }
    this.#failures = 0;
    this.#heardTime(this.greeting.now);
    this.#setState("online");
  }

  #setClock(now: number): void {
    this.#clockOffset = now - performance.now();
  }

  #heardTime(now: number): void {
    this.#setClock(now);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), jittered(PING_EVERY_MS));
  }

  #send<Type extends RequestType>(
    type: Type,
    fields: RequestFields<Type>,
    patience: number,
  ): Promise<RequestReply<Type>> {
    return new Promise((resolve, reject) => {
      if (!this.#socket) return reject(lost());
      const id = ++this.#lastId;
      const timer = setTimeout(() => this.#takeWaiter(id)?.reject(lost()), patience);
      this.#waiters.set(id, { resolve, reject, timer });
      // One that is closing would only complain, and its close event fails the request.
      if (this.#socket.readyState === OPEN) this.#socket.send(JSON.stringify({ ...fields, id, type }));
    });
  }

  #takeWaiter(id: number): Waiter | undefined {
    const waiter = this.#waiters.get(id);
    this.#waiters.delete(id);
    clearTimeout(waiter?.timer);
    return waiter;
  }

  #receive(frame: ReplyFrame | Push): void {
    if (!("re" in frame)) {
      for (const listener of [...(this.#pushListeners.get(frame.type) ?? [])]) listener(frame as never);
    } else if (frame.re !== null) {
      const waiter = this.#takeWaiter(frame.re);
      if (frame.ok) waiter?.resolve(frame as never);
      else waiter?.reject(Refusal.from(frame.error));
    }
  }

  #retry(): void {
    this.#hangUp("offline");
    if (this.state !== "offline") return; // a listener has reconnected or closed
    const wait = jittered(Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest));
    this.#timer = setTimeout(() => this.connect(), wait);
  }

  #hangUp(state: ConnectionState): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
    for (const id of [...this.#waiters.keys()]) this.#takeWaiter(id)?.reject(lost());
    this.#setState(state);
  }

  #setState(state: ConnectionState): void {
    if (state === this.state) return;
    this.state = state;
    for (const listener of [...this.#stateListeners]) listener(state);
  }
}
