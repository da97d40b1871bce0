import { Refusal } from "@taoyuan/protocol";
import { isMissingRow, isOutage } from "./database/database.ts";
import type { Log } from "./log.ts";

/** What the caller is told of an error. A fault of the hall's own is logged, and its details stay there. */
export function asRefusal(error: unknown, log: Log): Refusal {
  if (error instanceof Refusal) return error;
  if (isMissingRow(error)) return new Refusal("not_found");
  log.error({ err: error }, "a request failed");
  return new Refusal(isOutage(error) ? "unavailable" : "internal");
}
