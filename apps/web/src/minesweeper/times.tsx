import { speedOf } from "@taoyuan/protocol/minesweeper";
import type { ReactNode } from "react";
import { HallOfFame } from "../hall/index.ts";
import { useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

export const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(2);

export function BestTimes({ board }: { board: string }): ReactNode {
  const t = useT();
  return (
    <HallOfFame
      board={board}
      columns={[
        { label: t(strings.time), cell: ({ score }) => seconds(-score) },
        { label: t(strings.speed), cell: ({ score, detail }) => speedOf(detail.threeBV ?? 0, -score) ?? "–" },
      ]}
    />
  );
}
