// What was learnt from watching games: which cards go with which clues, and which roles with which deeds.
import { CLASSIC_DECK, type Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { CardId, Role } from "@taoyuan/protocol/duel";
import type { Deed } from "../deeds.ts";
import { byManners, type Likelihood } from "../suspicion.ts";
import learnt from "./habits.json" with { type: "json" };

/** Logarithms of odds. What isn't listed counts for nothing. */
export interface Habits {
  /** By clue, and then by the card's family. */
  clues: Record<string, Record<string, number>>;
  /** By deed, and then by `pairOf` the roles. */
  deeds: Record<string, Record<string, number>>;
}

const HABITS: Habits = learnt;
/** People hold back and bluff more than the bots that were watched, so no card and no role is ever ruled out. */
const LEAST_FIT = 0.01;
const TRUST_IN_DEEDS = 0.85;

export function cardScore({ clues }: Habits, given: readonly string[], family: string): number {
  return given.reduce((sum, clue) => sum + (clues[clue]?.[family] ?? 0), 0);
}

/** For each card, from 0 to 1: how well it fits the clues. */
export function fitOf(rules: Ruleset, clues: readonly string[]): (card: CardId) => number {
  if (clues.length === 0) return () => 1;
  const families = Object.keys(HABITS.clues[sure(clues[0])] ?? {});
  const most = Math.max(0, ...families.map((family) => cardScore(HABITS, clues, family)));
  const fits = new Map<string, number>();
  return (card) => {
    const { family } = sure(rules.cards[card]).rule;
    let fit = fits.get(family);
    if (fit === undefined) {
      fit = Math.min(1, Math.max(LEAST_FIT, Math.exp(cardScore(HABITS, clues, family) - most)));
      fits.set(family, fit);
    }
    return fit;
  };
}

/** How many times likelier than by chance it is that a card with these clues is this one. */
export function oddsOf(rules: Ruleset, clues: readonly string[], card: CardId): number {
  const fit = fitOf(rules, clues);
  return (fit(card) * CLASSIC_DECK.length) / CLASSIC_DECK.reduce((sum, other) => sum + fit(other), 0);
}

export function pairOf({ actor, other }: Deed, roles: readonly Role[]): string {
  return `${roles[actor]} to ${roles[other]}`;
}

/** The second time says less than the first. */
export function weightOf({ times }: Deed): number {
  return Math.log2(1 + times);
}

export function castingScore({ deeds }: Habits, done: readonly Deed[], roles: readonly Role[]): number {
  return done.reduce((sum, deed) => sum + weightOf(deed) * (deeds[deed.what]?.[pairOf(deed, roles)] ?? 0), 0);
}

/** The weights correct the rules of thumb, so a deed that was seldom seen still means what it plainly does. */
export const byHabits: Likelihood = (deeds, roles) =>
  byManners(deeds, roles) * Math.exp(TRUST_IN_DEEDS * castingScore(HABITS, deeds.done, roles));
