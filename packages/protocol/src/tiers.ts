import type { Text } from "./text.ts";

export type Tier = { id: string; from: number; name: Text };

const lowest: Tier = { id: "recruit", from: 0, name: { zh: "士卒", en: "Recruit" } };

/** Named bands of rating, highest first. */
export const tiers: Tier[] = [
  { id: "marshal", from: 2100, name: { zh: "大将军", en: "Grand Marshal" } },
  { id: "commander", from: 1900, name: { zh: "都督", en: "Commander" } },
  { id: "general", from: 1750, name: { zh: "将军", en: "General" } },
  { id: "colonel", from: 1600, name: { zh: "中郎将", en: "Colonel" } },
  { id: "captain", from: 1450, name: { zh: "校尉", en: "Captain" } },
  { id: "sergeant", from: 1300, name: { zh: "什长", en: "Sergeant" } },
  lowest,
];

export function tierOf(rating: number): Tier {
  return tiers.find((tier) => rating >= tier.from) ?? lowest;
}
