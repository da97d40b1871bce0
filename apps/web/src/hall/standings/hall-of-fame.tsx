import laurels from "virtual:icon/laurel-crown";
import type { ScoreEntry } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { api, useApi } from "../../session/index.ts";
import { Empty, formatTime, Loaded, Pager, useT } from "../../ui/index.ts";
import { type Column, Ranking } from "./ranking.tsx";
import { SaveStandings } from "./save-standings.tsx";
import { strings } from "./strings.ts";

type HallOfFameProps = {
  board: string;
  /** What to show of each run. */
  columns: Column<ScoreEntry>[];
};

/** Each player's best run on one board, paged, with the viewer's own. */
export function HallOfFame({ board, columns }: HallOfFameProps): ReactNode {
  const t = useT();
  const [paging, setPaging] = useState({ board, page: 1 });
  const page = paging.board === board ? paging.page : 1;
  const scores = useApi("GET /leaderboards/scores", { query: { board, page } });
  const shown: Column<ScoreEntry>[] = [
    ...columns,
    { label: t(strings.date), cell: ({ at }) => <span className="dim">{t(formatTime(at))}</span>, minor: true },
  ];
  return (
    <Loaded from={scores}>
      {({ entries, own, more }) => (
        <>
          {entries.length === 0 && <Empty icon={laurels} title={t(strings.noScores)} />}
          {entries.length > 0 && <Ranking label={t(strings.hallOfFame)} entries={entries} own={own} columns={shown} />}
          <Pager page={page} more={more} onChange={(next) => setPaging({ board, page: next })} />
          {entries.length > 0 && (
            <SaveStandings
              name={t(strings.hallOfFame)}
              load={(language) => api.call("GET /leaderboards/scores.csv", { query: { board, language } })}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
