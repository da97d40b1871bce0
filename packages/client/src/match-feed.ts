import { type MatchInfo, type MatchStatus, type MatchUpdate, Refusal, type Result, type Seat } from "@taoyuan/protocol";
import type { Connection } from "./connection.ts";

/** The shapes of the game that a feed follows. */
export interface FeedTypes {
  view: object;
  event: object;
  prompt: object;
  action: object;
}

export interface Position<T extends FeedTypes> {
  info: MatchInfo;
  status: MatchStatus;
  /** Null for a spectator. */
  seat: Seat | null;
  seq: number;
  view: T["view"];
  /** All that the viewer has seen, from the start. */
  events: T["event"][];
  prompt: T["prompt"] | null;
  result: Result | null;
  /** The server's time at which the match's running time was 0. */
  clock: number;
}

/** `live` holds the events that have just happened. It is empty when catching up, so nothing old is animated. */
type Listener<T extends FeedTypes> = (position: Position<T>, live: T["event"][]) => void;

const RETRY_MS = 1000;
/** Enough to outlast a match's move to another node. */
const ACT_RETRIES = 10;

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

const isTemporary = (error: unknown): boolean =>
  error instanceof Refusal && (error.code === "unavailable" || error.code === "rate_limited");

/**
 * Keeps one match's position current: it folds updates into the view, and syncs after a gap or a reconnection.
 * A spectator must also watch the match's table.
 */
export class MatchFeed<T extends FeedTypes> {
  readonly match: string;
  position: Position<T> | null = null;
  readonly #connection: Connection;
  readonly #reduce: (view: T["view"], event: T["event"]) => T["view"];
  readonly #listeners = new Set<Listener<T>>();
  readonly #errorListeners = new Set<(refusal: Refusal) => void>();
  readonly #stops: (() => void)[];
  /** Updates that arrive while a sync is under way; null at other times. */
  #held: MatchUpdate[] | null = null;
  #backlog: Promise<void> | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(connection: Connection, match: string, reduce: (view: T["view"], event: T["event"]) => T["view"]) {
    this.#connection = connection;
    this.match = match;
    this.#reduce = reduce;
    this.#stops = [
      connection.on("match.update", (update) => update.match === match && this.#update(update)),
      connection.on("match.started", (push) => push.match === match && this.sync()),
      connection.on("match.status", (push) => {
        if (push.match === match && this.position) this.#publish({ ...this.position, status: push.status }, []);
      }),
      connection.on("match.players", (push) => {
        if (push.match !== match || !this.position) return;
        this.#publish({ ...this.position, info: { ...this.position.info, players: push.players } }, []);
      }),
      connection.onState((state) => state === "online" && this.sync()),
    ];
    void this.sync();
  }

  subscribe(listener: Listener<T>): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Hears that the match can't be followed at all, such as `not_found`. */
  onError(listener: (refusal: Refusal) => void): () => void {
    this.#errorListeners.add(listener);
    return () => void this.#errorListeners.delete(listener);
  }

  /**
   * Sends an action, again if the hall was briefly out of reach: the server applies it at most once. While one waits to
   * be sent again, later ones wait behind it, since overtaking would make it stale.
   */
  async act(action: T["action"]): Promise<void> {
    if (this.#backlog) return this.#enqueue(action, false);
    const refusal = await this.#send(action);
    if (refusal && !isTemporary(refusal)) throw refusal;
    if (refusal) await this.#enqueue(action, refusal.code === "unavailable");
  }

  async sync(): Promise<void> {
    if (this.#held || this.#closed) return;
    clearTimeout(this.#retry);
    const held: MatchUpdate[] = [];
    this.#held = held;
    const known = this.position;
    const reply = await this.#connection
      .request("match.sync", { match: this.match, since: known?.seq })
      .catch((refusal: Refusal) => refusal);
    this.#held = null;
    if (reply instanceof Refusal) return this.#failed(reply);
    if (known && known.seat !== reply.seat) {
      this.position = null; // logged in or sat down meanwhile: the past looks different from there
      return this.sync();
    }
    const { info, status, seat, seq, view, prompt, result, clock } = reply;
    const events = [...(known?.events ?? []), ...reply.events];
    this.#publish({ info, status, seat, seq, view, events, prompt, result, clock }, []);
    for (const update of held) this.#update(update);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    for (const stop of this.#stops) stop();
    this.#listeners.clear();
    this.#errorListeners.clear();
  }

  /** Resolves with the refusal, if there is one. */
  async #send(action: T["action"]): Promise<Refusal | null> {
    const fields = { match: this.match, action: action as Record<string, unknown> };
    const refusal = await this.#connection.request("match.act", fields).then(
      () => null,
      (error: Refusal) => error,
    );
    if (refusal?.code === "stale_prompt") void this.sync();
    // The last update comes before the last reply, so a client may well hang up in between.
    return this.position?.result && isTemporary(refusal) ? null : refusal;
  }

  #enqueue(action: T["action"], mayHaveArrived: boolean): Promise<void> {
    const turn = (this.#backlog ?? pause()).then(() => this.#insist(action, mayHaveArrived));
    const backlog: Promise<void> = turn
      .catch(() => {})
      .then(() => {
        if (this.#backlog === backlog) this.#backlog = null;
      });
    this.#backlog = backlog;
    return turn;
  }

  async #insist(action: T["action"], mayHaveArrived: boolean, triesLeft = ACT_RETRIES): Promise<void> {
    const refusal = await this.#send(action);
    if (!refusal || (refusal.code === "stale_prompt" && mayHaveArrived)) return;
    if (!isTemporary(refusal) || !triesLeft || this.#closed) throw refusal;
    await pause();
    await this.#insist(action, mayHaveArrived || refusal.code === "unavailable", triesLeft - 1);
  }

  #failed(refusal: Refusal): void {
    if (this.#closed) return;
    if (isTemporary(refusal)) this.#retry = setTimeout(() => this.sync(), RETRY_MS);
    else for (const listener of this.#errorListeners) listener(refusal);
  }

  #update(update: MatchUpdate): void {
    if (this.#held) return void this.#held.push(update);
    const { position } = this;
    if (!position || update.after > position.seq) return void this.sync();
    // An update with `after` equal to `seq` has no row of its own: it restates the prompt after the clock moved.
    const restates = update.after === update.seq && update.seq === position.seq;
    if (update.seq <= position.seq && !restates) return;
    const { seq, prompt, result, clock = position.clock } = update;
    const live: T["event"][] = update.events;
    const view = live.reduce(this.#reduce, position.view);
    this.#publish({ ...position, seq, view, events: [...position.events, ...live], prompt, result, clock }, live);
  }

  #publish(position: Position<T>, live: T["event"][]): void {
    this.position = position;
    for (const listener of [...this.#listeners]) listener(position, live);
  }
}
