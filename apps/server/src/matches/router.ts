import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@taoyuan/protocol";
import type { Subscription } from "../platform/bus/bus.ts";
import { Calls } from "../platform/bus/calls.ts";
import type { Platform } from "../platform/platform.ts";
import type { Archive } from "./archive.ts";
import type { Command, Outcome } from "./commands.ts";
import type { Keeper } from "./keeper.ts";

type Whereabouts = { leaseId: string | null; endedAt: Date | null } | null;

const RECOVERY_PATIENCE_MS = 1200;
const REMEMBER_MS = 30_000;
const nodeTopic = (leaseId: string): string => `matches:${leaseId}`;

/** Gets a command to its match: here, on another node, or in the archive. One sender's commands keep their order. */
export class Router {
  readonly #platform: Platform;
  readonly #keeper: Keeper;
  readonly #archive: Archive;
  readonly #calls: Calls;
  readonly #whereabouts = new Map<string, Promise<Whereabouts>>();
  #inbox: Subscription | undefined;
  #leaseId = "";

  constructor(platform: Platform, keeper: Keeper, archive: Archive) {
    this.#platform = platform;
    this.#keeper = keeper;
    this.#archive = archive;
    this.#calls = new Calls(platform.bus, platform.log);
    platform.chores.every(REMEMBER_MS, "forget where matches run", () => this.#whereabouts.clear());
  }

  /** Takes other nodes' commands for the matches of this lease. */
  async serve(leaseId: string): Promise<void> {
    this.#leaseId = leaseId;
    this.#inbox?.stop();
    this.#inbox = this.#calls.answer<{ id: string; command: Command }>(nodeTopic(leaseId), ({ id, command }) =>
      this.send(id, command, false),
    );
    await this.#inbox.ready;
  }

  async send(id: string, command: Command, mayForward = true): Promise<Outcome> {
    const recovery = this.#keeper.recovery(id);
    if (recovery && !this.#keeper.find(id)) {
      // A lone node has just started, and waiting is all that a client could do.
      await (this.#platform.bus.clustered ? Promise.race([recovery, sleep(RECOVERY_PATIENCE_MS)]) : recovery);
    }
    const here = this.#keeper.find(id);
    if (here) {
      const outcome = await here.handle(command);
      if (command.kind === "join") this.#keeper.track(here);
      return outcome;
    }

    const where = await this.#locate(id);
    if (where?.leaseId && where.leaseId !== this.#leaseId && mayForward) {
      return this.#calls.ask<Outcome>(nodeTopic(where.leaseId), { id, command }).catch((refusal: Refusal) => {
        if (refusal.code === "unavailable") this.#whereabouts.delete(id);
        throw refusal;
      });
    }
    this.#whereabouts.delete(id);
    if (!where) throw new Refusal("not_found");
    if (where.endedAt) return this.#archive.answer(id, command);
    throw new Refusal("unavailable", "the match is moving between nodes; try again");
  }

  #locate(id: string): Promise<Whereabouts> {
    const known = this.#whereabouts.get(id);
    if (known) return known;
    const found = this.#platform.db.match
      .findUnique({ where: { id }, select: { leaseId: true, endedAt: true } })
      .catch(() => {
        this.#whereabouts.delete(id);
        throw new Refusal("unavailable");
      });
    this.#whereabouts.set(id, found);
    return found;
  }
}
