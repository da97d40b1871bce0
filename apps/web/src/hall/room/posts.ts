import type { Seat, Table, Text } from "@taoyuan/protocol";
import type { ModeInfo } from "@taoyuan/protocol/duel";

/** The side and the role that come with a seat at a duel's table, so that friends know where to sit. */
export function postAt({ game, options }: Pick<Table, "game" | "options">, modes: ModeInfo[], seat: Seat): Text[] {
  const mode = game === "duel" ? modes.find(({ id }) => id === options.mode) : undefined;
  if (!mode) return [];
  // A commander's place is a whole side.
  const { team, role } = options.commanders ? { team: seat, role: undefined } : (mode.posts[seat] ?? {});
  return [mode.sides[team ?? -1], mode.roles.find(({ id }) => id === role)?.name].flatMap((part) => part ?? []);
}
