import type { ScoreEntry } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { HallOfFame } from "../hall/panels.ts";
import { formatDuration, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

/** A daily puzzle's ties are settled by time, so it shows that in place of the level. */
export function Fame({ board, daily }: { board: string; daily?: boolean }): ReactNode {
  const t = useT();
  const columns = [
    daily
      ? { label: t(strings.time), cell: ({ detail }: ScoreEntry) => formatDuration(detail.ms ?? 0) }
      : { label: t(strings.level), cell: ({ detail }: ScoreEntry) => detail.level },
    { label: t(strings.score), cell: ({ detail }: ScoreEntry) => <b>{detail.points}</b> },
  ];
  return <HallOfFame board={board} columns={columns} />;
}
