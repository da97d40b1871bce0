import type { ReactNode } from "react";
import { useT } from "../ui/index.ts";
import { useScene } from "./scene.ts";
import { strings } from "./strings.ts";
import styles from "./tournaments.module.css";
import { Medal } from "./trophies.tsx";

export function Podium(): ReactNode {
  const t = useT();
  const { tournament, nameOf } = useScene();
  const winners = tournament.standings.flatMap(({ id, trophy }) => (trophy === null ? [] : { id, trophy }));
  if (winners.length === 0) return null;
  return (
    <ul className={`${styles.trophies} ${styles.podium}`} aria-label={t(strings.trophies)}>
      {winners.map(({ id, trophy }) => (
        <li key={id}>
          <Medal place={trophy} />
          <div>
            <bdi>{nameOf(id)}</bdi>
            <small>{t(strings.place(trophy))}</small>
          </div>
        </li>
      ))}
    </ul>
  );
}
