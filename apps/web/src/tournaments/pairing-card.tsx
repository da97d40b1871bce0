import type { TournamentPairing } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useSession } from "../session/index.ts";
import { Tag, useT } from "../ui/index.ts";
import { CorrectionDialog } from "./correction-dialog.tsx";
import styles from "./pairings.module.css";
import { useRoleName } from "./roles.ts";
import { useScene } from "./scene.ts";
import { strings } from "./strings.ts";
import { TimeLeft } from "./time-left.tsx";

type PairingProps = { pairing: TournamentPairing };

function Player({ pairing, seat }: PairingProps & { seat: number }): ReactNode {
  const t = useT();
  const roleName = useRoleName();
  const { tournament, entrant, nameOf } = useScene();
  const { players, games, winners, points, done, dueAt } = pairing;
  const id = players[seat] ?? "";
  const counted = games.filter((game) => !game.void);
  const openRole = seat === 0 && players.length > 1 ? Object.keys(tournament.points.roles)[0] : undefined;
  const role = counted[0]?.roles?.[seat] ?? openRole;
  const isSeries = tournament.format !== "tables" && counted.length > (done ? 1 : 0);
  const hasWon = winners.includes(id);
  return (
    <li data-won={hasWon}>
      <bdi>{nameOf(id)}</bdi>
      {hasWon && <span className="visually-hidden">{t(strings.won)}</span>}
      {role && <small>{roleName(role)}</small>}
      {dueAt !== null && entrant(id)?.ready && <Tag tone="jade">{t(strings.ready)}</Tag>}
      <b>{isSeries ? counted.filter((game) => game.winners.includes(id)).length : points[seat]}</b>
    </li>
  );
}

function Links({ pairing }: PairingProps): ReactNode {
  const t = useT();
  const { game, may } = useScene().tournament;
  const { table, games, players } = pairing;
  const [isCorrecting, setCorrecting] = useState(false);
  return (
    <>
      {table && <Link href={`/table/${table}`}>{t(strings.watch)}</Link>}
      {games.map(({ match, void: isVoid }, place) => (
        <Link key={match} href={`/${game === "duel" ? "replay" : "match"}/${match}`}>
          {t(games.length > 1 || table ? strings.game(place + 1) : strings.replay)}
          {isVoid && t(strings.void)}
        </Link>
      ))}
      {may.organise && players.length > 1 && (
        <button type="button" onClick={() => setCorrecting(true)}>
          {t(strings.organise.correct)}
        </button>
      )}
      {isCorrecting && <CorrectionDialog pairing={pairing} onClose={() => setCorrecting(false)} />}
    </>
  );
}

export function PairingCard({ pairing }: PairingProps): ReactNode {
  const t = useT();
  const { account } = useSession();
  const { isStill, nameOf } = useScene();
  const { players, by, table, dueAt } = pairing;
  const isOwn = !isStill && account !== null && players.includes(account.id);
  return (
    <article
      className={styles.pairing}
      data-own={isOwn}
      data-live={table !== null}
      aria-label={players.map(nameOf).join(t(strings.and))}
    >
      <ul>
        {players.map((id, seat) => (
          <Player key={id} {...{ pairing, seat }} />
        ))}
      </ul>
      <div className={styles.foot}>
        {by && by !== "play" && <span>{t(strings.by[by])}</span>}
        {dueAt !== null && <TimeLeft until={dueAt} />}
        {isStill ? table && <span>{t(strings.states.running)}</span> : <Links pairing={pairing} />}
      </div>
    </article>
  );
}
