import type { ReactNode } from "react";
import { playerName } from "../../hall/index.ts";
import { cx, Tag, useT } from "../../ui/index.ts";
import type { QuizPosition } from "../play/playing.ts";
import { strings as play } from "../play/strings.ts";
import { ranksOf, UNKNOWN_PLAYER } from "./ranks.ts";
import styles from "./round.module.css";
import { strings } from "./strings.ts";

/** The `top` players, or all, and the viewer wherever they stand. */
export function Scoreboard({
  position: { view, info, seat: own },
  top,
}: {
  position: QuizPosition;
  top?: number;
}): ReactNode {
  const t = useT();
  const ranks = ranksOf(view);
  const best = Math.max(1, ranks[0]?.score ?? 0);
  const shown = ranks.filter(({ seat }, place) => top === undefined || place < top || seat === own);
  return (
    <ol className={styles.scoreboard} aria-label={t(play.standings)}>
      {shown.map(({ seat, score, rank }) => (
        <li key={seat} aria-current={seat === own}>
          <span className={styles.bar} style={{ transform: `scaleX(${score / best})` }} />
          <span className={cx(styles.rank, score > 0 && [styles.first, styles.second, styles.third][rank - 1])}>
            {rank}
          </span>
          <span className={styles.name}>{t(playerName(info.players[seat] ?? UNKNOWN_PLAYER))}</span>
          {view.left.includes(seat) && <Tag>{t(strings.left)}</Tag>}
          <strong>{score}</strong>
        </li>
      ))}
    </ol>
  );
}
