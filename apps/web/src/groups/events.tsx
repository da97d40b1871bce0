import type { Group } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { GroupTournaments } from "../tournaments/list.tsx";
import { Stack } from "../ui/index.ts";
import { PastGames } from "./past-games.tsx";

/** What is arranged in a group, and what has been played there. */
export function Events({ group }: { group: Group }): ReactNode {
  return (
    <Stack>
      <GroupTournaments group={group.id} inCharge={group.role !== "member"} />
      <PastGames group={group.id} />
    </Stack>
  );
}
