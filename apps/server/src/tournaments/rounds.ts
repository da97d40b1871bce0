import { type Pairing, trophiesOf } from "@taoyuan/tournaments";
import { inTurn } from "../platform/batches.ts";
import { newId } from "../platform/ids.ts";
import type { Platform } from "../platform/platform.ts";
import type { DrawTask } from "./draw.worker.ts";
import type { TournamentEdit } from "./edit.ts";
import { addPairings } from "./statements.ts";
import type { TournamentStore } from "./store.ts";
import { dueAfter, entrantsOf, readPairings } from "./stored.ts";

async function storeRound(edit: TournamentEdit, drawn: Pairing[]): Promise<void> {
  const { id: tournamentId, waitMinutes } = edit.tournament;
  const dueAt = dueAfter(waitMinutes);
  const rows = drawn.map((pairing) => ({
    ...pairing,
    id: newId(),
    tournamentId,
    dueAt: pairing.verdict ? null : dueAt,
  }));
  await addPairings(edit.tx, { rows });
  edit.touch(edit.entries);
}

/**
 * Pairs the next round of a tournament that had no open pairing when it was `seen`, or ends it. The draw is made in a
 * thread and under no lock, and is thrown away if anything has changed since, as when another node was quicker.
 */
export async function advance(
  { sql, workers, chance }: Platform,
  store: TournamentStore,
  seen: TournamentEdit,
): Promise<void> {
  const { id, version, cutShort } = seen.tournament;
  const entrants = entrantsOf(seen.entries);
  const field = { rules: seen.rules, entrants, pairings: await readPairings(sql, id, entrants.length) };
  const drawn = cutShort ? [] : await workers.run<DrawTask, Pairing[]>("draw", { field, seed: chance.dealSeed() });
  const trophies = drawn.length ? [] : await inTurn(() => trophiesOf(field));
  await store.edit(id, async (edit) => {
    if (edit.tournament.version !== version) return;
    if (drawn.length) return storeRound(edit, drawn);
    for (const trophy of new Set(trophies.map(({ rank }) => rank))) {
      const players = trophies.flatMap((each) => (each.rank === trophy ? each.id : []));
      const winners = edit.playersOf({ players }).filter(({ out }) => out !== "removed");
      await edit.updateEntries(winners, { trophy });
    }
    // A correction doesn't move the end, or the time for corrections would never run out.
    await edit.update({ state: "finished", endedAt: edit.tournament.endedAt ?? new Date() });
  });
}
