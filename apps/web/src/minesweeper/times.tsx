import { levelOf, scoreBoards, speedOf, type View } from "@taoyuan/protocol/minesweeper";
import type { ReactNode } from "react";
import { HallOfFame } from "../hall/panels.ts";
import { useApi } from "../session/index.ts";
import { Loaded, useT } from "../ui/index.ts";
import styles from "./match.module.css";
import { strings } from "./strings.ts";

const LEADERS = 8;

export const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(2);

/** The hall of fame that a board's runs enter, if it has one. */
export function scoreBoardOf(view: View): string | null {
  if (view.day) return scoreBoards.daily(view.day);
  const level = levelOf(view);
  return level && view.mode === "solo" ? scoreBoards.best(level, view.noGuess) : null;
}

export function BestTimes({ board }: { board: string }): ReactNode {
  const t = useT();
  return (
    <HallOfFame
      board={board}
      columns={[
        { label: t(strings.time), cell: ({ detail }) => seconds(detail.ms ?? 0) },
        { label: t(strings.speed), cell: ({ detail }) => speedOf(detail.threeBV ?? 0, detail.ms ?? 0) ?? "–" },
      ]}
    />
  );
}

/** The first few and the viewer, for a narrow column. */
export function Leaders({ board }: { board: string }): ReactNode {
  const t = useT();
  return (
    <Loaded from={useApi("GET /leaderboards/scores", { query: { board } })}>
      {({ entries, own }) => {
        const shown = [...entries.slice(0, LEADERS), ...(own && own.rank > LEADERS ? [own] : [])];
        if (shown.length === 0) return <p className="dim">{t(strings.noTimes)}</p>;
        return (
          <ul className={styles.leaders}>
            {shown.map(({ id, rank, name, detail }) => (
              <li key={id} aria-current={id === own?.id}>
                <span>{rank}</span> <span>{name}</span> <span>{t(strings.seconds(seconds(detail.ms ?? 0)))}</span>
              </li>
            ))}
          </ul>
        );
      }}
    </Loaded>
  );
}
