import type { RouteKey } from "@taoyuan/protocol";
import { MINUTE } from "../platform/calendar.ts";
import type { Handlers } from "../platform/handlers.ts";
import { JsonStream } from "../platform/http/json-stream.ts";
import type { Platform } from "../platform/platform.ts";
import type { Exporters } from "../profiles/export.ts";
import type { Switches } from "../switches/switches.ts";
import { type Imported, Importer } from "./importer.ts";
import { WordLists } from "./lists.ts";

type WordlistRoute = Extract<RouteKey, `${string} /wordlists${string}`>;

function report({ size, skipped, warnings }: Imported, more: object): JsonStream {
  return JsonStream.object({ ...more, size, skipped: JsonStream.array(skipped), warnings: JsonStream.array(warnings) });
}

export function wordlistFeature(
  platform: Platform,
  switches: Switches,
): { handlers: Pick<Handlers, WordlistRoute>; exporters: Exporters } {
  const { rates, chores } = platform;
  const lists = new WordLists(platform, switches);
  const importer = new Importer();
  const imports = rates.define("wordlist-import", { times: 60, seconds: 600 });
  const readings = rates.define("wordlist-read", { times: 120, seconds: 60 });
  chores.every(10 * MINUTE, "sweep the word lists", () => lists.sweep());

  return {
    exporters: { wordLists: (userId) => lists.exportAll(userId) },
    handlers: {
      async "POST /wordlists/preview"({ body, caller }) {
        await imports.spend(caller.id);
        const read = await importer.read(body);
        return report(read, { entries: JsonStream.array([read.first]) });
      },
      async "POST /wordlists"({ body, query, caller }) {
        await imports.spend(caller.id);
        const read = await importer.read(body);
        return report(read, { id: await lists.save(caller.id, query.name, read) });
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
