import type { Season } from "../generated/client.ts";
import type { ResultListener } from "../matches/hosted-game.ts";
import { inBatches } from "../platform/batches.ts";
import type { Platform } from "../platform/platform.ts";
import { countMatches, findSeason } from "./statements.ts";

/** It reads the ledger, and so comes after the rewards. */
export const countForSeasons: ResultListener = async (tx, { id, groupId, at, rewarded, seats }) => {
  if (!rewarded || seats.filter(({ bot }) => !bot).length < 2) return;
  if ((await findSeason(tx, { groupId, at })).length) await countMatches(tx, { matchIds: [id] });
};

/** Counts the games that ended before the season was named. Doing it twice, or on two nodes at once, adds nothing. */
export async function countEarlierGames({ db, sql, chores }: Platform, season: Season): Promise<void> {
  const { id, groupId, startsAt, endsAt } = season;
  let last = { id: "", endedAt: startsAt };
  await inBatches(
    async (take) => {
      const matches = await db.match.findMany({
        where: {
          groupId,
          endedAt: { gte: last.endedAt, lt: endsAt },
          NOT: { endedAt: last.endedAt, id: { lte: last.id } },
        },
        select: { id: true, endedAt: true },
        // In the index's order, which Postgres doesn't see for a null group unless it is named.
        orderBy: [{ groupId: "asc" }, { endedAt: "asc" }, { id: "asc" }],
        take,
      });
      const final = matches.at(-1);
      if (!final?.endedAt) return 0;
      await countMatches(sql, { matchIds: matches.map((match) => match.id) });
      last = { id: final.id, endedAt: final.endedAt };
      return matches.length;
    },
    { most: 200, signal: chores.signal },
  );
  await db.season.updateMany({ where: { id }, data: { counting: false } });
}

/** Finishes the counts that a stop cut short. */
export async function finishCounts(platform: Platform): Promise<void> {
  for (const season of await platform.db.season.findMany({ where: { counting: true } }))
    await countEarlierGames(platform, season);
}
