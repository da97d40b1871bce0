import { eventsFor, type Prompt } from "@taoyuan/game";
import type { MatchUpdate, Push, Result, Seat } from "@taoyuan/protocol";
import { type Hub, tableTopic } from "../platform/socket/hub.ts";
import type { AnyTold } from "./journal.ts";
import type { Sheet } from "./sheet.ts";

/** Where a match stands after a committed row. */
export interface News {
  seq: number;
  result: Result | null;
  clock: number;
  /** With its deadline as a time since the epoch. */
  promptOf(seat: Seat): Prompt | null;
}

type LastUpdate = { seq: number; promptId?: number; deadline?: number | null; clock: number };

/** A match's players and spectators. Each gets an update only when something changed for them. */
export class Audience {
  readonly #hub: Hub;
  readonly #sheet: Sheet;
  readonly #last = new Map<Seat | null, LastUpdate>();

  constructor(hub: Hub, sheet: Sheet) {
    this.#hub = hub;
    this.#sheet = sheet;
  }

  /** The `actor` hears of their own move even if it showed them nothing new. */
  update(news: News, told: AnyTold[], actor: Seat | null): void {
    this.#send(news, told, actor, news.seq - 1);
  }

  /** Says where the match stands without a new row. Whoever is behind it syncs. */
  restate(news: News): void {
    this.#last.clear();
    this.#send(news, [], null, news.seq);
  }

  announce(push: Push): void {
    this.#hub.toUsers(
      this.#sheet.players.flatMap(({ id }) => id ?? []),
      push,
    );
    this.#toSpectators(push);
  }

  /** `firstAfter` is the `after` of a viewer's first update. */
  #send(news: News, told: AnyTold[], actor: Seat | null, firstAfter: number): void {
    const { id, players, tableId } = this.#sheet;
    const { seq, result, clock } = news;

    const updateFor = (seat: Seat | null): Push | null => {
      const events: MatchUpdate["events"] = eventsFor(told, seat);
      const prompt = seat === null ? null : news.promptOf(seat);
      const last = this.#last.get(seat);
      const samePrompt = prompt?.id === last?.promptId && prompt?.deadline === last?.deadline;
      const sameClock = clock === last?.clock;
      if (sameClock && samePrompt && !events.length && !result && (seat === null || seat !== actor)) return null;
      this.#last.set(seat, { seq, promptId: prompt?.id, deadline: prompt?.deadline, clock });
      const after = last?.seq ?? firstAfter;
      return {
        type: "match.update",
        match: id,
        seq,
        after,
        events,
        prompt: prompt as MatchUpdate["prompt"],
        result,
        clock: sameClock ? undefined : clock,
      };
    };

    for (const [seat, player] of players.entries()) {
      const push = player.id && updateFor(seat);
      if (player.id && push) this.#hub.toUser(player.id, push);
    }
    const push = tableId && updateFor(null);
    if (push) this.#toSpectators(push);
  }

  #toSpectators(push: Push): void {
    const { tableId, players } = this.#sheet;
    if (!tableId || !this.#hub.mayHear(tableTopic(tableId))) return;
    this.#hub.push(
      tableTopic(tableId),
      push,
      players.flatMap(({ id }) => id ?? []),
    );
  }
}
