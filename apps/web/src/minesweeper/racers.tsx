import type { ReactNode } from "react";
import { playerName } from "../hall/index.ts";
import { cx, useT } from "../ui/index.ts";
import styles from "./racers.module.css";
import { strings } from "./strings.ts";
import type { SweepPosition } from "./types.ts";

/** How far each racer is, in the order of their seats, so that nothing jumps about at the edge of the eye. */
export function Racers({ position, className }: { position: SweepPosition; className?: string }): ReactNode {
  const t = useT();
  const { view, info, seat: own, result } = position;
  const safeCells = view.cells.length - view.mines;
  const racers = view.seats.map((sweeper, seat) => ({
    ...sweeper,
    seat,
    name: t(playerName(info.players[seat] ?? { name: null, bot: null })),
    percent: Math.floor((100 * sweeper.opened) / safeCells),
  }));
  return (
    <ul className={cx(styles.racers, racers.length > 4 && styles.crowded, className)} aria-label={t(strings.racers)}>
      {racers.map(({ seat, name, percent, fate }) => (
        <li
          key={seat}
          className={cx(
            seat === own && styles.own,
            fate && styles[fate],
            result?.winners.includes(seat) && styles.winner,
          )}
        >
          <span className={styles.name}>{name}</span>
          <span className={styles.reach}>
            {fate && fate !== "cleared" && <span>{t(strings.fates[fate])} </span>}
            {percent}%
          </span>
          <span className={styles.track} role="progressbar" aria-label={name} aria-valuenow={percent}>
            <span style={{ width: `${percent}%` }} />
          </span>
        </li>
      ))}
    </ul>
  );
}
