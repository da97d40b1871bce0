import type { Bus } from "./bus/bus.ts";
import type { Chores } from "./chores.ts";
import { newId } from "./ids.ts";

type Notice = { node: string; up?: string; down?: string; all?: string[] };
type Listener = (userId: string, online: boolean, here: boolean) => void;

const TOPIC = "presence";
const ROLL_CALL_MS = 4000;
const SILENT_NODE_MS = 13_000;

/** Who has a socket open on any node. Nodes announce each change, and their whole list now and then. */
export class Presence {
  readonly #bus: Bus;
  readonly #node = newId();
  readonly #nodes = new Map<string, { users: Set<string>; heardAt: number }>();
  /** On how many nodes each user is. */
  readonly #online = new Map<string, number>();
  readonly #listeners: Listener[] = [];

  constructor(bus: Bus, chores: Chores) {
    this.#bus = bus;
    const { ready } = bus.subscribe<Notice>(TOPIC, (notice) => this.#hear(notice));
    if (!bus.clustered) return;
    void ready.then(() => this.#announceAll());
    chores.every(ROLL_CALL_MS, "presence", () => {
      this.#announceAll();
      for (const [node, { heardAt }] of this.#nodes) {
        if (performance.now() - heardAt < SILENT_NODE_MS) continue;
        this.#hear({ node, all: [] });
        this.#nodes.delete(node);
      }
    });
  }

  get count(): number {
    return this.#online.size;
  }

  isOnline(userId: string): boolean {
    return this.#online.has(userId);
  }

  userIds(): string[] {
    return [...this.#online.keys()];
  }

  /** Every node hears each change; `here` is true on the one whose socket caused it. */
  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Says that the user's first socket on this node opened, or that the last one closed. */
  report(userId: string, connected: boolean): void {
    this.#bus.publish(TOPIC, { node: this.#node, [connected ? "up" : "down"]: userId });
  }

  #announceAll(): void {
    this.#bus.publish(TOPIC, { node: this.#node, all: [...(this.#nodes.get(this.#node)?.users ?? [])] });
  }

  #hear({ node, up, down, all }: Notice): void {
    const known = this.#nodes.get(node);
    const users = known?.users ?? new Set<string>();
    this.#nodes.set(node, { users, heardAt: performance.now() });
    const listed = all && new Set(all);
    const gone = listed ? [...users].filter((id) => !listed.has(id)) : down ? [down] : [];
    for (const id of gone) if (users.delete(id)) this.#tally(id, -1, node);
    for (const id of all ?? (up ? [up] : [])) {
      if (users.has(id)) continue;
      users.add(id);
      this.#tally(id, 1, node);
    }
    if (!known && node !== this.#node) this.#announceAll(); // a new node shouldn't have to wait for the roll call
  }

  #tally(userId: string, change: 1 | -1, node: string): void {
    const before = this.#online.get(userId) ?? 0;
    const after = before + change;
    if (after) this.#online.set(userId, after);
    else this.#online.delete(userId);
    if (before && after) return;
    for (const listener of this.#listeners) listener(userId, after > 0, node === this.#node);
  }
}
