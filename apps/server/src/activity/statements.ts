import { asJson, nullable, statement, text, time } from "../platform/database/statement.ts";

export const addMatchEntry = statement(
  "log match",
  { takes: { at: time, kind: text, actorId: nullable(text), detail: asJson<object>() } },
  `INSERT INTO "Activity" (at, kind, "byAdmin", "actorId", detail) VALUES ($at, $kind, false, $actorId, $detail::text::jsonb)`,
);
