import type { Text } from "@taoyuan/protocol";
import { strings } from "../strings.ts";
import type { DuelPosition } from "./duel-types.ts";

/** What resigning means where the others play on. Elsewhere the hall's own words do. */
export function quitOf({ info, status, view }: DuelPosition): Record<"title" | "body" | "action", Text> | undefined {
  if (status.drawable || info.players.filter(({ bot }) => !bot).length < 2) return undefined;
  const deserts = info.rated && view.held.some((seat) => view.seats[seat]?.alive);
  return { ...strings.quit, body: deserts ? strings.quitRated : strings.quitCasual };
}
