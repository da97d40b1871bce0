import type { CardBack } from "@taoyuan/protocol";

export const DEFAULT_CARD_BACK: CardBack = "vermilion";

/** A hero, with the level that unlocks it and what it costs before then. */
export interface Unlock {
  id: string;
  level: number;
  price: number;
}

const PRICE_OF_A_LEVEL = 20;

/** A hero that names no level is everyone's. */
export function unlocksOf(heroes: { id: string; level?: number; boss?: boolean }[]): Unlock[] {
  return heroes
    .filter(({ boss }) => !boss)
    .map(({ id, level = 1 }) => ({ id, level, price: level === 1 ? 0 : PRICE_OF_A_LEVEL * level }))
    .sort((one, other) => one.level - other.level);
}

export function xpForLevel(level: number): number {
  return 10 * (level - 1) ** 2;
}

export function levelOf(xp: number): number {
  return 1 + Math.floor(Math.sqrt(xp / 10));
}
