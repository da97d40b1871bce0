import laurels from "virtual:icon/laurel-crown";
import { type StandingsEntry, tiers } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { requireLogin, useApi, useSession } from "../../session/index.ts";
import { Empty, Loaded, Page, Pager, Panel, Segmented, useT } from "../../ui/index.ts";
import { TierTag } from "../people/user-name.tsx";
import { type Column, Ranking, Rating } from "./ranking.tsx";
import styles from "./standings.module.css";
import { strings } from "./strings.ts";

type Query = { period: "all" | "week"; scope: "everyone" | "friends"; page: number };

function Gain({ gain = 0 }: { gain?: number }): ReactNode {
  return <span className={gain < 0 ? styles.down : styles.up}>{gain < 0 ? `−${-gain}` : `+${gain}`}</span>;
}

export default function StandingsPage(): ReactNode {
  const t = useT();
  const { account } = useSession();
  const [chosen, setChosen] = useState<Query>({ period: "all", scope: "everyone", page: 1 });
  const query: Query = account ? chosen : { ...chosen, scope: "everyone" };
  const standings = useApi("GET /leaderboards/duel", { query });
  const weekly = query.period === "week";

  const columns: Column<StandingsEntry>[] = [
    { label: t(strings.tier), cell: ({ rating }) => <TierTag rating={rating} />, minor: true },
    { label: t(strings.record), cell: ({ wins, losses, draws }) => `${wins} / ${losses} / ${draws}`, minor: weekly },
    { label: t(strings.rating), cell: ({ rating, provisional }) => <Rating {...{ rating, provisional }} /> },
    ...(weekly ? [{ label: t(strings.gain), cell: ({ gain }: StandingsEntry) => <Gain gain={gain} /> }] : []),
  ];
  const filters = (
    <>
      <Segmented
        label={t(strings.period)}
        hideLabel
        value={query.period}
        options={[
          { value: "all", label: t(strings.allTime) },
          { value: "week", label: t(strings.week) },
        ]}
        onChange={(period) => setChosen({ ...query, period, page: 1 })}
      />
      <Segmented
        label={t(strings.scope)}
        hideLabel
        value={query.scope}
        options={[
          { value: "everyone", label: t(strings.everyone) },
          { value: "friends", label: t(strings.friends) },
        ]}
        onChange={async (scope) => (await requireLogin()) && setChosen({ ...query, scope, page: 1 })}
      />
    </>
  );

  return (
    <Page title={t(strings.title)} subtitle={t(strings.subtitle)} actions={filters}>
      <div className={styles.columns}>
        <Panel>
          <Loaded from={standings}>
            {({ entries, own, more }) => (
              <>
                {entries.length === 0 && <Empty icon={laurels} title={t(strings.empty)} />}
                {entries.length > 0 && <Ranking label={t(strings.title)} {...{ entries, own, columns }} />}
                <Pager page={query.page} more={more} onChange={(page) => setChosen({ ...query, page })} />
              </>
            )}
          </Loaded>
        </Panel>
        <Panel title={t(strings.tiers)}>
          <ul className={styles.tiers}>
            {tiers.map(({ id, from }, at) => (
              <li key={id}>
                <TierTag rating={from} />
                {t(from > 0 ? strings.from(from) : strings.below(tiers[at - 1]?.from ?? 0))}
              </li>
            ))}
          </ul>
          <p className={styles.note}>{t(strings.provisionalNote)}</p>
        </Panel>
      </div>
    </Page>
  );
}
