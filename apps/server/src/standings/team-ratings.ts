// Ratings for teams, by Weng and Lin's Bayesian approximation with the Plackett-Luce model.
import { rate } from "openskill";
import type { ResultListener } from "../matches/hosted-game.ts";
import { readLadder, recordLadder } from "./statements.ts";

export interface Skill {
  rating: number;
  deviation: number;
}

type Outcome = "win" | "loss" | "draw";
export type Teammate = { skill: Skill; side: string; outcome: Outcome };

export const UNKNOWN: Skill = { rating: 1500, deviation: 250 };
/** How much luck a game has, and how far a skill may drift from one game to the next. */
const MODEL = { beta: 250, tau: 5 };
const GAMES_TO_SETTLE = 10;
const RANKS: Record<Outcome, number[]> = { win: [1, 2], loss: [2, 1], draw: [1, 1] };

/**
 * One player's skill after a game against all who are not on their side. A mode balances unequal sides by its rules, so
 * the smaller side's players count several times over.
 */
export function skillAfter(player: Teammate, all: Teammate[]): Skill {
  const own = [player, ...all.filter((other) => other !== player && other.side === player.side)];
  const sides = [own, all.filter((other) => !own.includes(other))];
  const size = Math.max(...sides.map(({ length }) => length));
  const teams = sides.map((side) =>
    Array.from({ length: size }, (_, place) => side[place % side.length]?.skill ?? UNKNOWN).map(
      ({ rating, deviation }) => ({ mu: rating, sigma: deviation }),
    ),
  );
  const after = rate(teams, { ...MODEL, rank: RANKS[player.outcome] })[0]?.[0];
  return after ? { rating: after.mu, deviation: after.sigma } : player.skill;
}

/** Whoever walks out is rated as losing, however the bot that took their seat has fared. */
export const rateTeams: ResultListener = async (tx, { id: matchId, rated, ladder, seats, at }) => {
  if (!rated || !ladder) return;
  const stored = await readLadder(tx, { ladder, userIds: seats.flatMap(({ userId }) => userId ?? []) });
  const players = seats.map(({ userId, outcome, standing }) => ({
    userId,
    skill: stored.find((row) => row.userId === userId) ?? UNKNOWN,
    side: standing?.team?.side ?? "",
    outcome: standing?.team?.deserted ? "loss" : (outcome ?? "draw"),
  }));
  const played = players.flatMap((player) => {
    const { userId, skill, outcome } = player;
    const now = skillAfter(player, players);
    return userId ? { userId, outcome, ...now, before: Math.round(skill.rating), after: Math.round(now.rating) } : [];
  });
  await recordLadder(tx, { matchId, at, ladder, settledAt: GAMES_TO_SETTLE, played });
};
