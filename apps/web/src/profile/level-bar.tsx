import type { Me } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { useT } from "../ui/index.ts";
import styles from "./figures.module.css";
import { strings } from "./strings.ts";

type Progress = Pick<Me, "level" | "xp" | "levelXp" | "nextLevelXp">;

/** A level, and how far it is to the next. */
export function LevelBar({ level, xp, levelXp, nextLevelXp }: Progress): ReactNode {
  const t = useT();
  const remaining = t(strings.toNextLevel(nextLevelXp - xp, level + 1));
  return (
    <div className={styles.level}>
      <strong>{t(strings.level(level))}</strong>
      <small>{remaining}</small>
      <span
        role="progressbar"
        aria-label={remaining}
        aria-valuemin={levelXp}
        aria-valuemax={nextLevelXp}
        aria-valuenow={xp}
      >
        <span style={{ width: `${((xp - levelXp) / (nextLevelXp - levelXp)) * 100}%` }} />
      </span>
    </div>
  );
}
