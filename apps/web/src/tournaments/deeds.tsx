import type { Text, TournamentDeed } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { formatTime, useT } from "../ui/index.ts";
import { useScene } from "./scene.ts";
import { strings } from "./strings.ts";
import styles from "./tournaments.module.css";

const say = strings.deeds;

/** What the organiser has done, newest first. */
export function Deeds({ most }: { most?: number }): ReactNode {
  const t = useT();
  const { tournament, nameOf } = useScene();
  const names = (ids: string[]): string => ids.map(nameOf).join(t(strings.and));
  function sentence({ kind, by, players, winners, round }: TournamentDeed): Text {
    if (kind === "postponed") return say.postponed;
    if (kind === "started" && !by && tournament.startsAt !== null) return say.onTime;
    return say[kind](by?.name ?? t(say.organiser), names(players), round ?? 0, names(winners));
  }
  return (
    <ol className={styles.deeds} aria-label={t(say.title)}>
      {[...tournament.deeds]
        .reverse()
        .slice(0, most)
        .map((deed) => (
          <li key={deed.id}>
            <span className="dim">{t(formatTime(deed.at))}</span> {t(sentence(deed))}
          </li>
        ))}
    </ol>
  );
}
