import type { Allegiance } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { cx, useLanguage, useT } from "../../ui/index.ts";
import { variables } from "../css-variables.ts";
import { ROOMY } from "../scene/layout.ts";
import { strings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { kingdomNames } from "../words/terms.ts";
import styles from "./heroes.module.css";
import { Portrait } from "./portrait.tsx";

interface HeroCardProps {
  /** Null draws a hero who is not known yet. */
  hero: string | null;
  /** In pixels; the height is 1.3 times that. */
  width?: number;
  /** The hero's printed health and kingdom, unless given. */
  kingdom?: Allegiance;
  hp?: number;
  maxHp?: number;
  nameless?: boolean;
  /** Laid over the picture. */
  children?: ReactNode;
}

/** More than these would run off a small portrait, so they go by number. */
const MOST_BEADS = 6;

function Health({ hp, maxHp }: { hp: number; maxHp: number }): ReactNode {
  const t = useT();
  const level = hp <= 1 && hp < maxHp ? styles.low : hp * 2 <= maxHp && styles.half;
  const beads = maxHp > MOST_BEADS ? [1] : Array.from({ length: maxHp }, (_, below) => maxHp - below);
  return (
    <span className={cx(styles.health, level)} role="img" aria-label={t(strings.health(hp, maxHp))}>
      {maxHp > MOST_BEADS && <span className={styles.figure}>{`${hp}/${maxHp}`}</span>}
      {beads.map((bead) => (
        <span key={bead} className={cx(styles.bead, bead <= hp && styles.full)} />
      ))}
    </span>
  );
}

/** A portrait with the kingdom's seal, the name, and health as beads. */
export function HeroCard({ hero, width = 160, hp, maxHp, kingdom, nameless, children }: HeroCardProps): ReactNode {
  const [t, lore, language] = [useT(), useLore(), useLanguage()];
  const footed = language === "en" && width < ROOMY && !nameless;
  const info = hero === null ? null : lore.hero(hero);
  const seal = kingdom ?? (info && lore.isHero(info.id) ? info.kingdom : null);
  return (
    <span className={cx(styles.card, footed && styles.footed)} style={variables({ width })}>
      <Portrait hero={hero} />
      {info && (
        <>
          {seal && (
            <span className={cx(styles.seal, styles[seal])} role="img" aria-label={t(kingdomNames[seal])}>
              {kingdomNames[seal].zh}
            </span>
          )}
          {!nameless && (
            <span className={language === "zh" ? styles.name : styles.latinName} data-long={info.name.zh.length > 3}>
              {t(info.name)}
            </span>
          )}
          <Health hp={hp ?? info.hp} maxHp={maxHp ?? info.hp} />
        </>
      )}
      {children}
    </span>
  );
}
