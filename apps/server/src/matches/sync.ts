import { setImmediate as nextTurn } from "node:timers/promises";
import type { MatchStatus, MatchSync } from "@taoyuan/protocol";
import type { Db } from "../platform/database/database.ts";
import type { Command } from "./commands.ts";
import type { Run } from "./run.ts";
import { admit, toInfo } from "./sheet.ts";
import { eventsOf } from "./views.ts";

/** Syncs a running match. Whatever must be read is read before the sync's turn, so that no move waits for it. */
export async function sync(
  db: Db,
  run: Run,
  { viewer, since }: Command<"sync">,
  status: () => MatchStatus,
): Promise<MatchSync> {
  const { sheet, history, views, clock } = run;
  const seat = await admit(db, sheet, viewer);
  return history.lend(Math.min(since, views.seqOf(seat), run.seq), (rows) =>
    run.inTurn(async () => {
      await nextTurn(); // of a crowd that syncs at once, one at a time
      const { seq, result } = run;
      const view = views.of(seat, rows());
      const missed = rows().filter((row) => row.seq > since);
      const events = eventsOf(missed, seat);
      const prompt = (seat === null ? null : run.promptOf(seat)) as MatchSync["prompt"];
      return { seq, view, events, seat, prompt, result, clock: clock.origin, info: toInfo(sheet), status: status() };
    }),
  );
}
