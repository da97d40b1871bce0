import type { ScoreEntry } from "@taoyuan/protocol";
import type { Mode } from "@taoyuan/protocol/quiz";
import type { ReactNode } from "react";
import { HallOfFame } from "../../hall/panels.ts";
import { formatDuration, useT } from "../../ui/index.ts";
import { strings } from "./strings.ts";

/** A race's time, as 2:05.3. */
export function raceTime(ms: number): string {
  return `${formatDuration(ms)}.${Math.floor((ms % 1000) / 100)}`;
}

/** A challenge's standings. */
export function Board({ mode, board }: { mode: Mode; board: string }): ReactNode {
  const t = useT();
  const column =
    mode === "race"
      ? { label: t(strings.time), cell: ({ detail }: ScoreEntry) => raceTime(detail.ms ?? 0) }
      : {
          label: t(mode === "flawless" ? strings.streak : strings.score),
          cell: ({ detail }: ScoreEntry) => detail.points,
        };
  return <HallOfFame board={board} columns={[column]} />;
}
