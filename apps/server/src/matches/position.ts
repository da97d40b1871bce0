import { eventsFor, type Game } from "@taoyuan/game";
import type { MatchSync, Seat } from "@taoyuan/protocol";
import type { Row } from "./journal.ts";

/** A viewer's view of the journal's rows, and their events after row `since`. */
export function foldRows(
  game: Game,
  rows: Row[],
  seat: Seat | null,
  since: number,
): Pick<MatchSync, "seq" | "view" | "events"> {
  let view = game.emptyView(seat);
  const events: MatchSync["events"] = [];
  for (const { seq, told } of rows) {
    for (const event of eventsFor(told, seat)) {
      view = game.reduce(view, event);
      if (seq > since) events.push(event);
    }
  }
  return { seq: rows.length, view: view as MatchSync["view"], events };
}
