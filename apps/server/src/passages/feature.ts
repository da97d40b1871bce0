import { type ErrorBody, Refusal, type RouteKey } from "@taoyuan/protocol";
import type { PassageReading } from "@taoyuan/protocol/passages";
import type { Handlers } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import type { Exporters } from "../profiles/export.ts";
import type { Switches } from "../switches/switches.ts";
import { Passages } from "./passages.ts";
import type { PassageContents } from "./stored.ts";

type PassageRoute = Extract<RouteKey, `${string} /passages${string}`>;

type Reading = PassageReading & { contents: PassageContents };
export type PassageOutcome = Reading | { refusal: ErrorBody };

/** `readText` is the quiz's, since it knows the poets' names and what can be asked. */
export function passageFeature(
  { db, rates }: Platform,
  switches: Switches,
  readText: (text: string) => Promise<PassageOutcome>,
): { handlers: Pick<Handlers, PassageRoute>; exporters: Exporters } {
  const passages = new Passages(db, switches);
  const readings = rates.define("passage-read", { times: 120, seconds: 600 });

  async function read(userId: string, text: string): Promise<Reading & { text: string }> {
    await readings.spend(userId);
    const outcome = await readText(text);
    if ("refusal" in outcome) throw Refusal.from(outcome.refusal);
    return { ...outcome, text };
  }

  return {
    exporters: { passages: (userId) => passages.exportAll(userId) },
    handlers: {
      async "POST /passages/preview"({ body, caller }) {
        const { pieces, remarks } = await read(caller.id, body.text);
        return { pieces, remarks };
      },
      "POST /passages": async ({ body, caller }) =>
        passages.save(caller.id, body.name, await read(caller.id, body.text)),
      "GET /passages": async ({ caller }) => ({ passages: await passages.ownedBy(caller.id) }),
      "GET /passages/:id": ({ params, caller }) => passages.open(params.id, caller?.id ?? null),
      "PUT /passages/:id/text": async ({ params, body, caller }) =>
        passages.correct(params.id, caller.id, await read(caller.id, body.text), body.version),
      "PATCH /passages/:id": ({ params, body, caller }) => passages.change(params.id, caller.id, body),
      async "DELETE /passages/:id"({ params, caller }) {
        await passages.remove(params.id, caller.id);
        return {};
      },
    },
  };
}
