import type { Text } from "./text.ts";

/** The backs of a player's cards, with their prices in coins. Everyone owns the first. */
export const cardBacks = {
  vermilion: { price: 0, name: { zh: "朱砂", en: "Vermilion" } },
  jade: { price: 100, name: { zh: "碧玉", en: "Jade" } },
  porcelain: { price: 200, name: { zh: "青花", en: "Porcelain" } },
  ink: { price: 300, name: { zh: "水墨", en: "Ink Wash" } },
  blossom: { price: 500, name: { zh: "桃花", en: "Peach Blossom" } },
  gold: { price: 1000, name: { zh: "鎏金", en: "Gilded" } },
} satisfies Record<string, { price: number; name: Text }>;

export type CardBack = keyof typeof cardBacks;
