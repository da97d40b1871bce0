import type { Finished, ResultListener } from "../matches/hosted-game.ts";
import { prepared } from "../platform/database/sql.ts";

type Reward = { xp: number; coins: number };
type ByOutcome = Record<"win" | "draw" | "loss", Reward>;

const AGAINST_PEOPLE: ByOutcome = {
  win: { xp: 30, coins: 20 },
  draw: { xp: 20, coins: 12 },
  loss: { xp: 15, coins: 8 },
};
const AGAINST_BOTS: ByOutcome = { win: { xp: 20, coins: 10 }, draw: { xp: 12, coins: 6 }, loss: { xp: 10, coins: 4 } };
const PUZZLE: ByOutcome = { win: { xp: 6, coins: 3 }, draw: { xp: 4, coins: 2 }, loss: { xp: 4, coins: 2 } };

function rewardsOf({ game, seats }: Finished): ByOutcome {
  if (game !== "duel") return PUZZLE;
  return seats.filter(({ bot }) => !bot).length > 1 ? AGAINST_PEOPLE : AGAINST_BOTS;
}

// In one order, so that two matches that end together can't deadlock on their players' purses.
const PAY = prepared(
  "pay rewards",
  `WITH earned AS (
     SELECT * FROM json_to_recordset($3::text::json) AS row("userId" text, xp int, coins int)
   ), purse AS (
     INSERT INTO "Purse" AS old ("userId", xp, coins) SELECT * FROM earned ORDER BY "userId"
     ON CONFLICT ("userId") DO UPDATE SET xp = old.xp + excluded.xp, coins = old.coins + excluded.coins
     RETURNING "userId", xp
   )
   INSERT INTO "LedgerEntry" ("userId", kind, subject, xp, coins, "xpAfter", at)
   SELECT "userId", 'match', $1, earned.xp, earned.coins, purse.xp, $2 FROM earned JOIN purse USING ("userId")`,
);

/** Writes each player's reward to the ledger. A match that earns no coins still earns experience. */
export const payRewards: ResultListener = async (tx, match) => {
  const earned = match.seats.flatMap(({ userId, outcome, standing }) => {
    if (!userId || !outcome || !standing?.played) return [];
    const { xp, coins } = rewardsOf(match)[outcome];
    return { userId, xp, coins: match.rewarded ? coins : 0 };
  });
  if (earned.length) await tx.query(PAY, [match.id, match.at, JSON.stringify(earned)]);
};
