import type { ReactNode } from "react";
import { Notice } from "../../hall/index.ts";
import { LinkButton, Page, Panel, Stack, useMediaQuery, useT } from "../../ui/index.ts";
import { HeroCard } from "../heroes/hero-card.tsx";
import { SkillList } from "../heroes/skill-list.tsx";
import { strings as duelStrings } from "../strings.ts";
import { useLore } from "../with-lore.tsx";
import { genderNames, kingdomNames } from "../words/terms.ts";
import { HeroRecord } from "./hero-record.tsx";
import styles from "./pages.module.css";
import { Particulars } from "./particulars.tsx";
import { strings } from "./strings.ts";

export function HeroPage({ hero }: { hero: string }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const width = useMediaQuery("(max-width: 600px)") ? 104 : 180;
  if (!lore.isHero(hero)) return <Notice title={t(strings.noSuchHero)} text={t(strings.noSuchHeroWhy)} />;
  const { name, kingdom, gender, hp, skills } = lore.hero(hero);
  return (
    <Page
      title={t(name)}
      subtitle={[kingdomNames[kingdom], genderNames[gender], duelStrings.maxHealth(hp)].map(t).join(" · ")}
      actions={<LinkButton href="/duel/rules?tab=heroes">{t(strings.allHeroes)}</LinkButton>}
    >
      <div className={styles.hero}>
        <Panel>
          <Stack gap={4}>
            <div className={styles.likeness}>
              <HeroCard hero={hero} width={width} />
              <SkillList skills={skills} />
            </div>
            <Particulars hero={hero} open />
          </Stack>
        </Panel>
        <Panel title={t(strings.inThisHall)}>
          <HeroRecord hero={hero} />
        </Panel>
      </div>
    </Page>
  );
}
