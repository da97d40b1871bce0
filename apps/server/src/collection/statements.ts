import { asJson, statement, text, time } from "../platform/database/statement.ts";

/** In one order, so that two matches that end together can't deadlock on their players' purses. */
export const pay = statement(
  "pay rewards",
  { takes: { matchId: text, at: time, earned: asJson<{ userId: string; xp: number; coins: number }[]>() } },
  `WITH earned AS (
     SELECT * FROM json_to_recordset($earned::text::json) AS row("userId" text, xp int, coins int)
   ), purse AS (
     INSERT INTO "Purse" AS old ("userId", xp, coins) SELECT * FROM earned ORDER BY "userId"
     ON CONFLICT ("userId") DO UPDATE SET xp = old.xp + excluded.xp, coins = old.coins + excluded.coins
     RETURNING "userId", xp
   )
   INSERT INTO "LedgerEntry" ("userId", kind, subject, xp, coins, "xpAfter", at)
   SELECT "userId", 'match', $matchId, earned.xp, earned.coins, purse.xp, $at FROM earned JOIN purse USING ("userId")`,
);
