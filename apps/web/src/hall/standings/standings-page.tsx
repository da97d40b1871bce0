import { tiers } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { LinkButton, Page, Panel, useT } from "../../ui/index.ts";
import { TierTag } from "../people/user-name.tsx";
import { DuelFilters, DuelStandings, useDuelList } from "./duel-standings.tsx";
import styles from "./standings.module.css";
import { strings } from "./strings.ts";

export default function StandingsPage(): ReactNode {
  const t = useT();
  const { mode } = useDuelList();
  const actions = (
    <>
      <DuelFilters />
      <LinkButton href="/seasons">{t(strings.seasons)}</LinkButton>
    </>
  );
  return (
    <Page title={t(strings.title)} subtitle={t(strings.subtitle)} actions={actions}>
      <div className={styles.columns}>
        <Panel>
          <DuelStandings />
        </Panel>
        <Panel title={t(strings.tiers)}>
          <ul className={styles.tiers}>
            {tiers.map(({ id, from }, at) => (
              <li key={id}>
                <TierTag rating={from} provisional={false} />
                {t(from > 0 ? strings.from(from) : strings.below(tiers[at - 1]?.from ?? 0))}
              </li>
            ))}
          </ul>
          <p className={styles.note}>{t(mode ? strings.teamNote : strings.provisionalNote)}</p>
        </Panel>
      </div>
    </Page>
  );
}
