import type { Position } from "@taoyuan/client";
import type { MatchInfo, Seat, Text } from "@taoyuan/protocol";
import type { PlayTypes } from "@taoyuan/protocol/twentyfour";
import type { ReactNode } from "react";
import { playerName } from "../../hall/index.ts";
import { Avatar, cx, useT } from "../../ui/index.ts";
import { strings } from "../strings.ts";
import styles from "./race.module.css";

/** Bots of one level are told apart by their seats. */
export function racerName({ players }: MatchInfo, seat: Seat): Text {
  const player = players[seat] ?? { name: null, bot: null };
  const { zh, en } = playerName(player);
  const hasTwin = player.bot && players.filter(({ bot }) => bot === player.bot).length > 1;
  return hasTwin ? { zh: `${zh} ${seat + 1}`, en: `${en} ${seat + 1}` } : { zh, en };
}

/** Everyone's score: by seat while they race, and best first at the end. */
export function Racers({ position: { info, view, seat: own, result } }: { position: Position<PlayTypes> }): ReactNode {
  const t = useT();
  const { racers, outcome } = view.race;
  const rows = racers.map((racer, seat) => ({ ...racer, seat }));
  if (result) rows.sort((a, b) => Number(a.left) - Number(b.left) || b.score - a.score);
  return (
    <ol
      aria-label={t(strings.race.racers)}
      className={cx(styles.racers, rows.length > 4 ? !result && styles.crowded : result && styles.final)}
    >
      {rows.map(({ seat, score, found, out, left }) => {
        const name = t(racerName(info, seat));
        const idle = left || (out && !outcome);
        const shines = result ? result.winners.includes(seat) : found > 0;
        return (
          <li key={seat} aria-current={seat === own} className={cx(shines && styles.shines, idle && styles.idle)}>
            <Avatar name={name} size={26} />
            <span className={styles.name}>
              {name}
              {idle && <small>{t(left ? strings.race.left : strings.race.out)}</small>}
            </span>
            <b key={score}>{score}</b>
          </li>
        );
      })}
    </ol>
  );
}
