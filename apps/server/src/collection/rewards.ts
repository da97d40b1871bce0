import type { Finished, ResultListener } from "../matches/hosted-game.ts";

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

/** Writes each player's reward to the ledger. A match that earns no coins still earns experience. */
export const payRewards: ResultListener = async (tx, match) => {
  // In one order, so that two matches that end together can't deadlock on their players' purses.
  const seats = match.seats.toSorted((a, b) => String(a.userId).localeCompare(String(b.userId)));
  for (const { userId, outcome, standing } of seats) {
    if (!userId || !outcome || !standing?.played) continue;
    const { xp, coins: full } = rewardsOf(match)[outcome];
    const coins = match.rewarded ? full : 0;
    const purse = await tx.purse.upsert({
      where: { userId },
      create: { userId, xp, coins },
      update: { xp: { increment: xp }, coins: { increment: coins } },
    });
    await tx.ledgerEntry.createMany({
      data: { userId, kind: "match", subject: match.id, xp, coins, xpAfter: purse.xp, at: match.at },
    });
  }
};
