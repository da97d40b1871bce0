import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebSocket } from "ws";
import { Api, Connection } from "../../packages/client/src/index.ts";
import { Random } from "../../packages/game/src/index.ts";
import type { Action, Prompt } from "../../packages/protocol/src/duel/index.ts";
import type { Refusal } from "../../packages/protocol/src/index.ts";
import { startPostgres } from "../../scripts/services.mjs";
import { root } from "../../scripts/spawn.mjs";
import { gather, type LoadedTable } from "./drive.ts";
import { type ServerProcess, startMeasured } from "./process.ts";

export interface Storage {
  settings: Record<string, string>;
  /** Of the Postgres server, if there is one. */
  pid?: number;
  remove(): void;
}

export async function newStorage(kind: "postgres" | "embedded"): Promise<Storage> {
  if (kind === "embedded") {
    const DATA_DIR = mkdtempSync(join(tmpdir(), "taoyuan-bench-"));
    return { settings: { DATA_DIR }, remove: () => rmSync(DATA_DIR, { recursive: true }) };
  }
  const { url, folder, remove } = await startPostgres();
  const pid = Number.parseInt(readFileSync(join(folder, "postmaster.pid"), "utf8"), 10);
  return { settings: { DATABASE_URL: url }, pid, remove };
}

export function startHall({ settings }: Storage, more: Record<string, string> = {}): Promise<ServerProcess> {
  const env = { PORT: "0", HOST: "127.0.0.1", RATE_LIMIT: "off", BCRYPT_COST: "4", ...settings, ...more };
  return startMeasured([join(root, "bin/taoyuan.js"), "serve"], env);
}

export const PASSWORD = "peach garden oath";

let registered = 0;

export async function connectPlayer(url: string, name = "player"): Promise<Connection> {
  const body = { name: `${name}${++registered}`, password: PASSWORD };
  const { token } = await new Api(url).call("POST /auth/register", { body });
  const connection = new Connection({ url, token, WebSocket });
  await connection.ready();
  return connection;
}

const random = Random.fromText("load").fork();

/** `eagerness` is how often a player does something other than pass. */
export function answer({ id, options }: Prompt, eagerness: number): Action {
  const [passes, others] = [options.filter((each) => each.id === "pass"), options.filter((each) => each.id !== "pass")];
  const option = random.pick(!passes.length || (others.length && random.chance(eagerness)) ? others : passes);
  const choose = <Item>(bounds?: { from: Item[]; min: number; max: number }): Item[] | undefined =>
    bounds && random.sample(bounds.from, random.between(bounds.min, bounds.max));
  return { prompt: id, option: option.id, cards: choose(option.cards), targets: choose(option.targets) };
}

export async function act(player: Connection, match: string, prompt: Prompt, eagerness = 0.8): Promise<void> {
  await player.request("match.act", { match, action: answer(prompt, eagerness) }).catch((refusal: Refusal) => {
    if (refusal.code !== "stale_prompt") throw refusal; // the other seat closed a window that was open to both
  });
}

/** Two people at a rated table who answer at random, and start the next duel when one ends. */
export class DuelTable implements LoadedTable {
  match: string | null = null;
  readonly seats: [Connection, Connection];
  readonly id: string;
  readonly #eagerness: number;
  readonly #prompts: (Prompt | null)[] = [null, null];
  #changed = (): void => {};

  private constructor(seats: [Connection, Connection], table: string, eagerness: number) {
    this.seats = seats;
    this.id = table;
    this.#eagerness = eagerness;
    for (const [seat, connection] of seats.entries()) {
      connection.on("match.update", ({ match, prompt, result }) => {
        this.#prompts[seat] = prompt as Prompt | null;
        if (result && this.match === match) this.match = null;
        this.#changed();
      });
    }
  }

  static async open(url: string, eagerness = 0.8, name?: string): Promise<DuelTable> {
    const [host, guest] = [await connectPlayer(url, name), await connectPlayer(url, name)];
    const options = { mode: "single", turnSeconds: 600, responseSeconds: 600 };
    const { table } = await host.request("table.create", { game: "duel", options });
    await guest.request("table.sit", { table: table.id });
    const opened = new DuelTable([host, guest], table.id, eagerness);
    await opened.#start();
    await opened.ready();
    return opened;
  }

  async ready(): Promise<void> {
    while (!this.match || !this.#prompts.some(Boolean)) {
      if (this.match) await this.#change();
      else await this.seats[1].request("table.rematch", { table: this.id }).then(() => this.#start());
    }
  }

  async move(): Promise<void> {
    const seat = this.#prompts[0] ? 0 : 1;
    const [prompt, match] = [this.#prompts[seat], this.match];
    if (!prompt || !match) return;
    this.#prompts[seat] = null;
    await act(this.seats[seat], match, prompt, this.#eagerness);
  }

  /** Makes up to `most` moves at once, so that a hall's duels are at all stages and some are always ending. */
  async runAhead(most: number): Promise<void> {
    for (let moves = random.below(most); moves > 0; moves--) await this.ready().then(() => this.move());
  }

  async resign(): Promise<void> {
    if (this.match) await this.seats[1].request("match.resign", { match: this.match });
    while (this.match) await this.#change();
  }

  async #start(): Promise<void> {
    this.match = (await this.seats[0].request("table.start", { table: this.id })).match;
  }

  #change(): Promise<void> {
    return new Promise((resolve) => (this.#changed = resolve));
  }

  close(): void {
    for (const connection of this.seats) connection.close();
  }
}

/** Duels at all stages: one between such players takes about a hundred moves. */
export async function openDuels(url: string, count: number): Promise<DuelTable[]> {
  const tables = await gather(count, () => DuelTable.open(url));
  await gather(count, async (index) => tables[index]?.runAhead(100), 100);
  return tables;
}
