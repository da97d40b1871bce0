import { type ReactNode, useEffect, useRef } from "react";
import { useT } from "../ui/index.ts";
import { PairingCard } from "./pairing-card.tsx";
import styles from "./pairings.module.css";
import { roundName, useScene } from "./scene.ts";
import { strings } from "./strings.ts";

/** A knockout's rounds side by side, `from` one of them on. A place that isn't paired yet shows who has reached it. */
export function Bracket({ from = 1 }: { from?: number }): ReactNode {
  const t = useT();
  const { tournament, nameOf } = useScene();
  const { pairings, rounds, round: latest } = tournament;
  const byPlace = new Map(pairings.map((pairing) => [`${pairing.round} ${pairing.board}`, pairing]));
  const box = useRef<HTMLElement>(null);

  // A phone shows a round or two, which should be the present one.
  useEffect(() => {
    const column = box.current?.children[latest - from];
    if (box.current && column instanceof HTMLElement)
      box.current.scrollLeft = column.offsetLeft + column.offsetWidth - box.current.clientWidth;
  }, [latest, from]);

  function slot(round: number, board: number): ReactNode {
    const pairing = byPlace.get(`${round} ${board}`);
    if (pairing) return <PairingCard pairing={pairing} />;
    return (
      <div className={`${styles.pairing} ${styles.ahead}`}>
        <ul>
          {[2 * board, 2 * board + 1].map((feeder) => {
            const winner = byPlace.get(`${round - 1} ${feeder}`)?.winners[0];
            const unknown = round > latest ? t(strings.toBeDecided) : "–";
            return (
              <li key={feeder}>
                <bdi>{winner ? nameOf(winner) : unknown}</bdi>
              </li>
            );
          })}
        </ul>
      </div>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={box} className={styles.bracket} aria-label={t(strings.tabs.bracket)} tabIndex={0}>
      {Array.from({ length: rounds - from + 1 }, (_, step) => from + step).map((round) => (
        <div key={round} className={styles.column}>
          <h2>{t(roundName(tournament, round))}</h2>
          {Array.from({ length: 2 ** (rounds - round) }, (_, board) => board).map((board) => (
            <div key={board} className={styles.slot}>
              {slot(round, board)}
            </div>
          ))}
        </div>
      ))}
    </section>
  );
}
