import { catalog, type DuelTypes, duel, resolveConfig } from "@taoyuan/duel";
import { ownedHeroes } from "../../collection/collection.ts";
import type { HostedGame } from "../../matches/hosted-game.ts";
import type { GameFeature, GameServices } from "../game-feature.ts";

export function duelFeature({ platform }: GameServices): GameFeature<"GET /duel/catalog"> {
  const hosted: HostedGame<DuelTypes> = {
    game: { ...duel, bots: duel.bots && { ...duel.bots, advises: true } },
    async prepare(options, { entrants, atTable, rated }) {
      // Nothing bought may win a rated game.
      const collection = !rated && (options.collection ?? !atTable);
      const owned = await Promise.all(
        entrants.map(({ userId }) => (collection && userId ? ownedHeroes(platform.db, userId) : null)),
      );
      return { config: resolveConfig({ ...options, collection }, owned) };
    },
  };
  return { hosted, handlers: { "GET /duel/catalog": () => catalog } };
}
