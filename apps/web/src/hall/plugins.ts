import type { GameId, Origin, Text } from "@taoyuan/protocol";
import type { Feature, GameModule } from "./contract.ts";

const ORDER: GameId[] = ["duel", "twentyfour", "minesweeper", "quiz"];

// Functions, not constants: a plug-in may import the hall, and so be evaluated after this file.
export function games(): GameModule[] {
  const found = import.meta.glob<GameModule>("../*/game.ts", { eager: true, import: "default" });
  return Object.values(found).sort((a, b) => ORDER.indexOf(a.id) - ORDER.indexOf(b.id));
}

export function features(): Feature[] {
  return Object.values(import.meta.glob<Feature>("../*/feature.ts", { eager: true, import: "default" }));
}

/** The way back from a match to what it is played for. */
export function wayBackTo(origin: Origin | undefined): { label: Text; href: string } | undefined {
  const way = origin && features().find(({ origins }) => origins?.[origin.kind])?.origins?.[origin.kind];
  return origin && way && { label: way.back, href: way.href(origin.id) };
}

export function gameOf(id: GameId): GameModule | undefined {
  return games().find((game) => game.id === id);
}
