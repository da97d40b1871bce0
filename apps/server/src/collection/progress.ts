import { catalog } from "@taoyuan/duel";
import type { CardBack } from "@taoyuan/protocol";

export const DEFAULT_CARD_BACK: CardBack = "vermilion";

/** Heroes whose skills are easy to grasp, from all four kingdoms. */
const STARTERS = [
  "cao_cao",
  "xiahou_dun",
  "xu_chu",
  "liu_bei",
  "guan_yu",
  "zhang_fei",
  "zhao_yun",
  "ma_chao",
  "sun_quan",
  "gan_ning",
  "sun_shangxiang",
  "lu_bu",
];
const HEROES_A_LEVEL = 2;

const later = catalog.heroes
  .filter(({ id }) => !STARTERS.includes(id))
  .sort((a, b) => Number(a.pack !== "standard") - Number(b.pack !== "standard"));

/** Every hero, with the level that unlocks it and what it costs before then. A new hero needs no entry here. */
export const unlocks = [
  ...STARTERS.map((id) => ({ id, level: 1 })),
  ...later.map(({ id }, place) => ({ id, level: 2 + Math.floor(place / HEROES_A_LEVEL) })),
].map(({ id, level }) => ({ id, level, price: level === 1 ? 0 : 20 * level }));

export function xpForLevel(level: number): number {
  return 10 * (level - 1) ** 2;
}

export function levelOf(xp: number): number {
  return 1 + Math.floor(Math.sqrt(xp / 10));
}
