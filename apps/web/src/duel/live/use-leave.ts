import { useContext } from "react";
import { useLocation } from "wouter";
import { AtTable } from "../../hall/index.ts";
import { connection } from "../../session/index.ts";
import { confirm, useAction } from "../../ui/index.ts";
import { strings } from "../strings.ts";
import type { Pace } from "./use-pace.ts";

/** Whether no other person is still in the game, and whether a clock has given the seat to a stand-in. */
type Standing = { isLast: boolean; isAway: boolean };

/** How a player whose heroes are all dead goes back to the lobby. */
export function useLeave(match: string, { isLast, isAway }: Standing, { speed }: Pace): () => void {
  const table = useContext(AtTable);
  const [, navigate] = useLocation();
  const [leave] = useAction(async () => {
    if (isAway) await connection.request("match.return", { match });
    if (table) {
      if (await confirm({ ...strings.leave, body: isLast ? strings.leaveBots : strings.leavePeople }))
        await table.leave();
      return;
    }
    // Resigning would end it with no winner. Left to themselves, the bots give it its true result.
    await connection.request("match.pace", { match, speed: speed ?? "normal", skip: true });
    navigate("/");
  });
  return () => leave();
}
