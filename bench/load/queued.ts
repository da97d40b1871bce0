// Players as a busy evening has them: after each duel they leave its table, and the queue finds them another opponent.
import type { Connection } from "../../packages/client/src/index.ts";
import type { Prompt } from "../../packages/protocol/src/duel/index.ts";
import type { LoadedTable } from "./drive.ts";
import { act, connectPlayer } from "./hall.ts";

interface Duel {
  id: string;
  /** Each player's open prompt. */
  prompts: Map<Connection, Prompt | null>;
  isOver: boolean;
  changed(): void;
}

export class Queued {
  readonly #urls: () => string;
  readonly #duels = new Map<string, Duel>();
  /** Duels that have begun and that nobody moves in yet, and those who wait for one. */
  readonly #fresh: Duel[] = [];
  readonly #waiting: ((duel: Duel) => void)[] = [];
  #isClosed = false;

  /** `url` names the node for each new player. */
  constructor(url: () => string) {
    this.#urls = url;
  }

  /** Two more players, and the turn to move in one duel after another. */
  async open(): Promise<LoadedTable> {
    const players = [await this.#player(), await this.#player()];
    let duel: Duel | undefined;
    const asked = (): [Connection, Prompt | null] | undefined =>
      [...(duel?.prompts ?? [])].find(([, prompt]) => prompt);
    return {
      ready: async () => {
        while (!duel || duel.isOver || !asked()) {
          const current = duel;
          if (current && !current.isOver) await new Promise<void>((resolve) => (current.changed = resolve));
          else duel = this.#fresh.shift() ?? (await new Promise<Duel>((resolve) => this.#waiting.push(resolve)));
        }
      },
      async move() {
        const [player, prompt] = asked() ?? [];
        if (!duel || !player || !prompt) return;
        duel.prompts.set(player, null);
        await act(player, duel.id, prompt);
      },
      close: () => {
        this.#isClosed = true;
        for (const player of players) player.close();
      },
    };
  }

  async #player(): Promise<Connection> {
    const player = await connectPlayer(this.#urls());
    const join = (): Promise<unknown> => player.request("queue.join", { game: "duel", options: { mode: "single" } });
    let table = "";
    player.on("match.started", (push) => {
      table = push.table ?? "";
      const duel = this.#duelOf(push.match);
      if (duel.prompts.set(player, null).size < 2) return;
      const taker = this.#waiting.shift();
      if (taker) taker(duel);
      else this.#fresh.push(duel);
    });
    player.on("match.update", ({ match, prompt, result }) => {
      const duel = this.#duelOf(match);
      duel.prompts.set(player, prompt as Prompt | null);
      duel.isOver ||= result !== null;
      duel.changed();
      if (!result) return;
      duel.prompts.delete(player);
      if (!duel.prompts.size) this.#duels.delete(match);
      const again = player.request("table.leave", { table }).then(join);
      again.catch((error) => this.#isClosed || Promise.reject(error));
    });
    await join();
    return player;
  }

  #duelOf(id: string): Duel {
    const duel = this.#duels.get(id) ?? { id, prompts: new Map(), isOver: false, changed() {} };
    this.#duels.set(id, duel);
    return duel;
  }
}
