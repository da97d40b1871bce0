import type { RouteKey } from "@taoyuan/protocol";
import type { GameFeature, GameServices } from "../games/game-feature.ts";
import { Importer } from "./importer.ts";
import { WordLists } from "./lists.ts";

type WordlistRoute = Extract<RouteKey, `${string} /wordlists${string}`>;

export function wordlistFeature({ platform: { db, rates }, switches }: GameServices): GameFeature<WordlistRoute> {
  const lists = new WordLists(db, switches);
  const importer = new Importer();
  const imports = rates.define("wordlist-import", { times: 60, seconds: 600 });
  const readings = rates.define("wordlist-read", { times: 120, seconds: 60 });

  return {
    exporters: { wordLists: (userId) => lists.exportAll(userId) },
    handlers: {
      async "POST /wordlists/preview"({ body, caller }) {
        await imports.spend(caller.id);
        const { size, first, skipped, warnings } = await importer.read(body);
        return { size, entries: first, skipped, warnings };
      },
      async "POST /wordlists"({ body, query, caller }) {
        await imports.spend(caller.id);
        const { size, json, skipped, warnings } = await importer.read(body);
        return { id: await lists.save(caller.id, query.name, { size, json }), size, skipped, warnings };
      },
      "GET /wordlists": async ({ caller }) => ({ lists: await lists.ownedBy(caller.id) }),
      async "GET /wordlists/:id"({ params, caller, address }) {
        await readings.spend(caller?.id ?? address);
        return lists.open(params.id, caller?.id ?? null);
      },
      async "PATCH /wordlists/:id"({ params, body, caller }) {
        // Sharing reads the whole list.
        if (body.shared) await readings.spend(caller.id);
        return lists.change(params.id, caller.id, body);
      },
      async "DELETE /wordlists/:id"({ params, caller }) {
        await lists.remove(params.id, caller.id);
        return {};
      },
    },
  };
}
