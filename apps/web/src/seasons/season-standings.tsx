import laurels from "virtual:icon/laurel-crown";
import type { GameId, Season, SeasonEntry } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { gameOf, games } from "../hall/index.ts";
import { type Column, Ranking, SaveStandings } from "../hall/panels.ts";
import { api, useApi, useRefresh } from "../session/index.ts";
import { Empty, Loaded, Pager, Segmented, useAddressChoice, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

const REFRESH_MS = { counting: 1000, counted: 30_000 };

export function SeasonStandings({ season: { id, name, group } }: { season: Season }): ReactNode {
  const t = useT();
  const [wanted, setGame] = useAddressChoice<GameId | "">(
    "game",
    games().map((game) => game.id),
    "",
  );
  const [page, setPage] = useState(1);
  const standings = useApi("GET /seasons/:id", { params: { id }, query: { game: wanted || undefined, page } });
  useRefresh(standings, standings.data?.season.counting ? REFRESH_MS.counting : REFRESH_MS.counted);

  const nameOf = (game: GameId): string => t(gameOf(game)?.name ?? strings.game);
  const columns: Column<SeasonEntry>[] = [
    { label: t(strings.record), cell: ({ wins, losses, draws }) => `${wins} / ${losses} / ${draws}` },
    { label: t(strings.points), cell: ({ points }) => <strong>{points}</strong> },
  ];
  return (
    <Loaded from={standings}>
      {({ season, game, games: played, entries, own, more }) => (
        <>
          {played.length === 1 && <h3>{nameOf(game)}</h3>}
          {played.length > 1 && (
            <Segmented
              label={t(strings.game)}
              hideLabel
              value={game}
              options={played.map((value) => ({ value, label: nameOf(value) }))}
              onChange={(next) => {
                setGame(next);
                setPage(1);
              }}
            />
          )}
          {season.counting && <p role="status">{t(strings.counting)}</p>}
          {entries.length === 0 && !season.counting && <Empty icon={laurels} title={t(strings.noGames)} />}
          {entries.length > 0 && (
            <div>
              <Ranking label={t(strings.standings)} {...{ entries, own, columns }} />
              <Pager page={page} more={more} onChange={setPage} />
              <SaveStandings
                name={`${name} ${nameOf(game)}`}
                load={(language) =>
                  api.call("GET /seasons/:id/standings.csv", { params: { id }, query: { game, language } })
                }
              />
            </div>
          )}
          <small className="dim">{[strings.scoring, ...(group ? [strings.inGroup] : [])].map(t).join(" ")}</small>
        </>
      )}
    </Loaded>
  );
}
