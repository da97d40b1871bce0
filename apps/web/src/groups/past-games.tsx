import type { GroupMatch, Player } from "@taoyuan/protocol";
import { type ReactNode, useContext, useState } from "react";
import { Link } from "wouter";
import { Aliases, gameOf, playerName } from "../hall/index.ts";
import { useApi } from "../session/index.ts";
import { Empty, formatTime, Glyph, Icon, Loaded, Pager, Panel, Stack, useT } from "../ui/index.ts";
import styles from "./groups.module.css";
import { strings } from "./strings.ts";

const words = strings.games;
const MOST_NAMED = 8;

function PastGame({ match: { id, game, players, result, rated, endedAt } }: { match: GroupMatch }): ReactNode {
  const t = useT();
  const aliases = useContext(Aliases);
  const module = gameOf(game);
  if (!module) return null;
  const names = (some: Player[]): string =>
    some.map(({ id, name, bot }) => t(playerName({ name: aliases.get(id ?? "") ?? name, bot }))).join(t(words.comma));
  const winners = players.filter((_, seat) => result.winners.includes(seat)).slice(0, MOST_NAMED);
  const facts = [
    module.name,
    ...(rated ? [words.rated] : []),
    winners.length ? words.won(names(winners)) : words.noWinner,
    formatTime(endedAt),
  ];
  return (
    <li>
      <Link href={game === "duel" ? `/replay/${id}` : `/match/${id}`} className={styles.entry}>
        <Icon icon={module.icon} size={28} />
        <Stack gap={2}>
          <p>{players.length > MOST_NAMED ? t(words.crowd(players.length)) : names(players)}</p>
          <small className="dim">{facts.map(t).join(" · ")}</small>
        </Stack>
        <Glyph name="right" />
      </Link>
    </li>
  );
}

export function PastGames({ group }: { group: string }): ReactNode {
  const t = useT();
  const [page, setPage] = useState(1);
  const history = useApi("GET /groups/:id/matches", { params: { id: group }, query: { page } });
  return (
    <Panel title={t(words.title)}>
      <Loaded from={history}>
        {({ matches }) =>
          matches.length === 0 ? (
            <Empty title={t(words.none)} />
          ) : (
            <ol className={styles.list} aria-label={t(words.title)}>
              {matches.map((match) => (
                <PastGame key={match.id} match={match} />
              ))}
            </ol>
          )
        }
      </Loaded>
      <Pager page={page} more={history.data?.more ?? page > 1} onChange={setPage} />
    </Panel>
  );
}
