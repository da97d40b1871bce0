import laurels from "virtual:icon/laurel-crown";
import { type StandingsEntry, tiers } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { useSearch } from "wouter";
import { requireLogin, useApi, useSession } from "../../session/index.ts";
import { Empty, Loaded, Page, Pager, Panel, Segmented, useT, writeAddress } from "../../ui/index.ts";
import { useModes } from "../modes.ts";
import { TierTag } from "../people/user-name.tsx";
import { type Column, Ranking, Rating } from "./ranking.tsx";
import styles from "./standings.module.css";
import { strings } from "./strings.ts";

type Query = { period: "all" | "week"; scope: "everyone" | "friends"; page: number };

/** Another list begins at its first page. */
const show = (changes: Record<string, string | null>): void => writeAddress({ page: null, ...changes });

function Gain({ gain = 0 }: { gain?: number }): ReactNode {
  return <span className={gain < 0 ? styles.down : styles.up}>{gain < 0 ? `−${-gain}` : `+${gain}`}</span>;
}

export default function StandingsPage(): ReactNode {
  const t = useT();
  const { account } = useSession();
  const address = new URLSearchParams(useSearch());
  const mode = address.get("mode") || undefined;
  const query: Query = {
    period: address.get("period") === "week" ? "week" : "all",
    scope: account && address.get("scope") === "friends" ? "friends" : "everyone",
    page: Number(/^[1-9]\d{0,2}$/.exec(address.get("page") ?? "") ?? 1),
  };
  const weekly = !mode && query.period === "week";
  const standings = useApi("GET /leaderboards/duel", { query: { ...query, mode, period: weekly ? "week" : "all" } });
  const ladders = useModes().filter(({ ladder }) => ladder);

  const columns: Column<StandingsEntry>[] = [
    { label: t(strings.tier), cell: (entry) => <TierTag {...entry} />, minor: true },
    { label: t(strings.record), cell: ({ wins, losses, draws }) => `${wins} / ${losses} / ${draws}`, minor: weekly },
    { label: t(strings.rating), cell: ({ rating, provisional }) => <Rating {...{ rating, provisional }} /> },
    ...(weekly ? [{ label: t(strings.gain), cell: ({ gain }: StandingsEntry) => <Gain gain={gain} /> }] : []),
  ];
  const filters = (
    <>
      <Segmented
        label={t(strings.mode)}
        hideLabel
        value={mode ?? ""}
        options={[
          { value: "", label: t(strings.oneOnOne) },
          ...ladders.map(({ id, name }) => ({ value: id, label: t(name) })),
        ]}
        onChange={(id) => show({ mode: id })}
      />
      {!mode && (
        <Segmented
          label={t(strings.period)}
          hideLabel
          value={query.period}
          options={[
            { value: "all", label: t(strings.allTime) },
            { value: "week", label: t(strings.week) },
          ]}
          onChange={(period) => show({ period: period === "week" ? period : null })}
        />
      )}
      <Segmented
        label={t(strings.scope)}
        hideLabel
        value={query.scope}
        options={[
          { value: "everyone", label: t(strings.everyone) },
          { value: "friends", label: t(strings.friends) },
        ]}
        onChange={async (scope) => (await requireLogin()) && show({ scope: scope === "friends" ? scope : null })}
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
                <Pager
                  page={query.page}
                  more={more}
                  onChange={(page) => show({ page: page > 1 ? String(page) : null })}
                />
              </>
            )}
          </Loaded>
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
