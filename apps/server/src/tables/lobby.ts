import { setTimeout as sleep } from "node:timers/promises";
import { limits, type Table } from "@taoyuan/protocol";
import type { Platform } from "../platform/platform.ts";
import type { Client } from "../platform/socket/client.ts";
import { gapFor } from "../platform/socket/crowds.ts";
import { LOBBY } from "../platform/socket/hub.ts";
import { TABLES_CHANGED, type TableStore } from "./table-store.ts";

const BATCH_MS = 250;
const GAP_MS = { forEachFollower: 2, longest: 3000 };
/** A change in the number online alone is sent no more often than this. */
const HEADCOUNT_MS = 5000;

interface Page {
  tables: Table[];
  total: number;
  online: number;
}

/** This node's copy of the lobby's page. Changes go out in batches, and only to those who follow the lobby. */
export class Lobby {
  readonly #platform: Platform;
  readonly #store: TableStore;
  #page: Page = { tables: [], total: 0, online: 0 };
  #stale = true;
  #sentAt = Number.NEGATIVE_INFINITY;
  #lastRefresh: Promise<void> = Promise.resolve();
  /** The refresh that has yet to begin, which all who need one share. */
  #nextRefresh: Promise<void> | null = null;

  constructor(platform: Platform, store: TableStore) {
    this.#platform = platform;
    this.#store = store;
    const { bus, chores, hub } = platform;
    const outdate = (): void => {
      this.#stale = true;
    };
    bus.subscribe(TABLES_CHANGED, outdate);
    bus.onGap(outdate);
    chores.every(BATCH_MS, "lobby", () => hub.followersHere(LOBBY) > 0 && this.#refresh());
  }

  /** Returns a function that gives the page. Call it just before replying, so that no update falls in between. */
  async join(client: Client): Promise<() => Page> {
    await this.#platform.hub.follow(client, LOBBY);
    await this.#refresh();
    return () => ({ ...this.#page, online: this.#platform.presence.count });
  }

  #refresh(): Promise<void> {
    const inTurn = async (): Promise<void> => {
      const gap = gapFor(this.#platform.hub.followersHere(LOBBY), GAP_MS);
      const wait = this.#sentAt + gap - performance.now();
      if (this.#stale && wait > 0) await sleep(wait);
      this.#nextRefresh = null;
      await this.#update();
    };
    this.#nextRefresh ??= this.#lastRefresh.then(inTurn, inTurn);
    this.#lastRefresh = this.#nextRefresh;
    return this.#nextRefresh;
  }

  async #update(): Promise<void> {
    const { hub, presence } = this.#platform;
    const known = this.#page;
    const { list: tables, total } = this.#stale ? await this.#read() : { list: known.tables, total: known.total };
    const changed = tables.filter(
      ({ id, version }) => !known.tables.some((old) => old.id === id && old.version === version),
    );
    const removed = known.tables.filter((old) => !tables.some(({ id }) => id === old.id)).map(({ id }) => id);
    const isHeadcountDue = presence.count !== known.online && performance.now() - this.#sentAt >= HEADCOUNT_MS;
    if (!changed.length && !removed.length && total === known.total && !isHeadcountDue) return;
    this.#page = { tables, total, online: presence.count };
    this.#sentAt = performance.now();
    await hub.pushHere(LOBBY, { type: "lobby.update", ...this.#page, tables: changed, removed });
  }

  async #read(): Promise<{ list: Table[]; total: number }> {
    this.#stale = false;
    try {
      return await this.#store.list("public", limits.lobbyTables);
    } catch (error) {
      this.#stale = true;
      throw error;
    }
  }
}
