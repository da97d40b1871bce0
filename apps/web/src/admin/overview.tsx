import type { Overview, Table, Text } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { playerName } from "../hall/index.ts";
import { connection, useSession } from "../session/index.ts";
import {
  Avatar,
  Button,
  type Figure,
  FigureList,
  formatTime,
  Panel,
  Stack,
  Tag,
  useAction,
  useT,
} from "../ui/index.ts";
import styles from "./admin.module.css";
import { managing } from "./deeds.ts";
import { Announcement, Service } from "./service.tsx";
import { type Controls, gameName } from "./settings.ts";
import { strings } from "./strings.ts";

const words = strings.overview;
const MEBIBYTE = 2 ** 20;

type ListingProps = { title: Text; total: number; empty: Text; children: ReactNode[] };

function Listing({ title, total, empty, children }: ListingProps): ReactNode {
  const t = useT();
  return (
    <Panel title={t(title)}>
      {total === 0 && <p className="dim">{t(empty)}</p>}
      <ul className={styles.listing} aria-label={t(title)}>
        {children}
      </ul>
      {total > children.length && <p className="dim">{t(words.andMore(total - children.length))}</p>}
    </Panel>
  );
}

function TableLine({
  table: { id, number, name, game, seats, match, version, private: hidden },
}: {
  table: Table;
}): ReactNode {
  const t = useT();
  const names = seats.flatMap((seat) => (seat ? t(playerName({ name: seat.user?.name ?? null, bot: seat.bot })) : []));
  // The overview is polled, so a name that was cleared would stay for a moment.
  const [cleared, setCleared] = useState<number | null>(null);
  const [clear, busy] = useAction(async () => {
    setCleared((await connection.request("table.rename", { table: id, name: "" })).table.version);
  });
  const named = name !== null && (cleared === null || version > cleared);
  return (
    <li className={styles.table}>
      <Link href={`/table/${id}`}>
        <span>
          {t(words.table(number))} · {t(gameName(game))} {hidden && <Tag>{t(words.private)}</Tag>}{" "}
          {match && <Tag tone="jade">{t(words.playing)}</Tag>}
          {named && (
            <small>
              <bdi>{name}</bdi>
            </small>
          )}
          <small>{names.join(" · ")}</small>
        </span>
      </Link>
      {named && (
        <span>
          <Button size="small" busy={busy} onClick={() => clear()}>
            {t(words.clearName)}
          </Button>
        </span>
      )}
    </li>
  );
}

function MatchLine({ match }: { match: Overview["matches"]["list"][number] }): ReactNode {
  const t = useT();
  const { game, table, players, startedAt } = match;
  const line = (
    <span>
      {t(gameName(game))} · {t(words.since(formatTime(startedAt)))}
      <small>{players.join(" · ")}</small>
    </span>
  );
  // A game without a table has no place for spectators.
  return <li>{table ? <Link href={`/table/${table}`}>{line}</Link> : <div>{line}</div>}</li>;
}

export function LiveOverview({ overview, ...controls }: Controls & { overview: Overview }): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const { online, tables, matches, load } = overview;
  const figures: Figure[] = [
    [words.online, online.total],
    [words.tables, tables.total],
    [words.matches, matches.total],
    [words.sockets, load.sockets],
    [words.busy, `${Math.round(load.busy * 100)}%`],
    [words.memory, `${Math.round(load.memoryBytes / MEBIBYTE)} MiB`],
  ];
  return (
    <Stack>
      <FigureList className={styles.figures} figures={figures} />
      <div className={styles.columns}>
        <Service running={matches.total} {...controls} />
        <Announcement {...controls} />
      </div>
      <div className={styles.columns}>
        <Listing title={words.online} total={online.total} empty={words.nobody}>
          {online.users.map((user) => (
            <li key={user.id}>
              <button
                type="button"
                aria-label={t(strings.members.manageOne(user.name))}
                onClick={() => managing.set(user)}
              >
                <Avatar name={user.name} size={28} />
                <bdi>{user.name}</bdi>
              </button>
            </li>
          ))}
        </Listing>
        <Listing title={words.tables} total={tables.total} empty={words.noTables}>
          {tables.list.map((table) => (
            <TableLine key={table.id} table={table} />
          ))}
        </Listing>
        <Listing title={words.matches} total={matches.total} empty={words.noMatches}>
          {matches.list.map((match) => (
            <MatchLine key={match.id} match={match} />
          ))}
        </Listing>
      </div>
      {hall && <small className="dim">{t(words.about(hall.version, formatTime(load.startedAt)))}</small>}
    </Stack>
  );
}
