import type { RouteKey } from "@taoyuan/protocol";
import { MINUTE } from "../platform/calendar.ts";
import type { Handlers } from "../platform/handlers.ts";
import { JsonStream } from "../platform/http/json-stream.ts";
import type { Platform } from "../platform/platform.ts";
import type { Exporters } from "../profiles/export.ts";
import type { Switches } from "../switches/switches.ts";
import { type Imported, Importer } from "./importer.ts";
import { WordLists } from "./lists.ts";
import { type CorrectionListener, Revisions } from "./revisions.ts";

type WordlistRoute = Extract<RouteKey, `${string} /wordlists${string}`>;

/** A change rewrites the whole list, so past this size it costs what an import does. */
const LONG_LIST = 5000;

function report({ size, skipped, warnings, leftOut }: Imported, more: object): JsonStream {
  return JsonStream.object({
    ...more,
    size,
    leftOut,
    skipped: JsonStream.array(skipped),
    warnings: JsonStream.array(warnings),
  });
}

export function wordlistFeature(
  platform: Platform,
  switches: Switches,
  onCorrected: CorrectionListener,
): { handlers: Pick<Handlers, WordlistRoute>; exporters: Exporters } {
  const { rates, chores } = platform;
  const lists = new WordLists(platform, switches);
  const importer = new Importer();
  const revisions = new Revisions(platform, switches, importer, onCorrected);
  const edits = rates.define("wordlist-edit", { times: 300, seconds: 600 });
  const imports = rates.define("wordlist-import", { times: 60, seconds: 600 });
  const readings = rates.define("wordlist-read", { times: 120, seconds: 60 });
  chores.every(10 * MINUTE, "sweep the word lists", () => lists.sweep().then(() => revisions.sweep()));

  return {
    exporters: { wordLists: (userId) => lists.exportAll(userId) },
    handlers: {
      async "POST /wordlists/preview"({ body, query, caller }) {
        await imports.spend(caller.id);
        const read = await importer.read(body);
        return report(read, { entries: JsonStream.array(query.entries === "all" ? read.parts : [read.first]) });
      },
      async "POST /wordlists"({ body, query, caller }) {
        await imports.spend(caller.id);
        const read = await importer.read(body);
        return report(read, { id: await lists.save(caller.id, query.name, read) });
      },
      async "POST /wordlists/entries"({ body, query, caller }) {
        await imports.spend(caller.id);
        return { id: await lists.save(caller.id, query.name, await importer.take({ json: body })) };
      },
      async "PUT /wordlists/:id/entries"({ params, body, caller }) {
        await imports.spend(caller.id);
        const { list, read } = await revisions.revise(await revisions.find(params.id, caller.id), { json: body });
        return JsonStream.object({ ...list, mine: true, entries: JsonStream.array(read.parts) });
      },
      async "PUT /wordlists/:id/file"({ params, query, body, caller }) {
        await imports.spend(caller.id);
        const { list, read } = await revisions.revise(await revisions.find(params.id, caller.id, query.version), {
          file: body,
        });
        return report(read, list);
      },
      async "PATCH /wordlists/:id/entries"({ params, body: { version, changes }, caller }) {
        const list = await revisions.find(params.id, caller.id, version);
        await (list.size > LONG_LIST ? imports : edits).spend(caller.id);
        return (await revisions.revise(list, { changes })).list;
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
