import type { Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { useT } from "../../ui/index.ts";
import { SkillList } from "../heroes/skill-list.tsx";
import type { Lore } from "../lore.ts";
import { useLore } from "../with-lore.tsx";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

/** A hero's pack, and the games that leave them out. */
function notesOn(lore: Lore, hero: string): Text[] {
  const { pack, oneOnOne } = lore.hero(hero);
  return [
    strings.pack(lore.packName(pack)),
    ...(oneOnOne ? [] : [strings.notOneOnOne]),
    ...(lore.catalog.unranked.includes(hero) ? [strings.unranked] : []),
  ];
}

/** The skills that a hero's own can give, and how the edge cases of them all are decided. */
export function Particulars({ hero, open }: { hero: string; open?: boolean }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const { skills } = lore.hero(hero);
  const granted = [...new Set(skills.flatMap((id) => lore.skill(id).grants))];
  const rulings = [...skills, ...granted]
    .map((id) => lore.skill(id))
    .flatMap(({ name, rulings }) => rulings.map((text) => ({ name, text })));
  return (
    <>
      {granted.length > 0 && (
        <div className={styles.granted}>
          <small className="dim">{t(strings.mayGain)}</small>
          <SkillList skills={granted} />
        </div>
      )}
      {rulings.length > 0 && (
        <details className={styles.rulings} open={open}>
          <summary>{t(strings.rulings)}</summary>
          {rulings.map(({ name, text }) => (
            <p key={text.en}>
              <b>{t(name)}</b> {t(text)}
            </p>
          ))}
        </details>
      )}
      <small className="dim">{notesOn(lore, hero).map(t).join(" · ")}</small>
    </>
  );
}
