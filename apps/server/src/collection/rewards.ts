import type { Finished, ResultListener } from "../matches/hosted-game.ts";
import { pay } from "./statements.ts";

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
  const earned = match.seats.flatMap(({ userId, outcome, standing }) => {
    if (!userId || !outcome || !standing?.played) return [];
    const { xp, coins } = rewardsOf(match)[outcome];
    return { userId, xp, coins: match.rewarded ? coins : 0 };
  });
  if (earned.length) await pay(tx, { matchId: match.id, at: match.at, earned });
};
