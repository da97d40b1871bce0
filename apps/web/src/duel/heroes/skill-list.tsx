import type { ReactNode } from "react";
import { useT } from "../../ui/index.ts";
import { useLore } from "../with-lore.tsx";
import { tagNames } from "../words/terms.ts";
import styles from "./heroes.module.css";

/** Skills with their texts. */
export function SkillList({ skills }: { skills: string[] }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  return (
    <span className={styles.skills}>
      {skills.map((id) => {
        const { name, text, tags } = lore.skill(id);
        return (
          <span key={id}>
            <b>{t(name)}</b> {tags.length > 0 && <small>{tags.map((tag) => t(tagNames[tag])).join(" · ")}</small>}{" "}
            {t(text)}
          </span>
        );
      })}
    </span>
  );
}
