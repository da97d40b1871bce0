import type { SeatView } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { useT } from "../../ui/index.ts";
import type { Lore } from "../lore.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { tagNames } from "../words/terms.ts";
import styles from "./heroes.module.css";

/** Whether a skill that is once in a game has happened, by the marks of its seat. */
export function isSpent(lore: Lore, id: string, marks: SeatView["marks"]): boolean {
  return id in marks && lore.skill(id).tags.some((tag) => tag === "limited" || tag === "awakening");
}

/** Skills with their texts. `marks` are those of the seat that has them. */
export function SkillList({ skills, marks = {} }: { skills: string[]; marks?: SeatView["marks"] }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  return (
    <span className={styles.skills}>
      {skills.map((id) => {
        const { name, text, tags } = lore.skill(id);
        const notes = [...tags.map((tag) => tagNames[tag]), ...(isSpent(lore, id, marks) ? [strings.spent] : [])];
        return (
          <span key={id}>
            <b>{t(name)}</b> {notes.length > 0 && <small>{notes.map(t).join(" · ")}</small>} {t(text)}
          </span>
        );
      })}
    </span>
  );
}
