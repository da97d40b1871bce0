import laurels from "virtual:icon/laurel-crown";
import type { DuelList, StandingsEntry } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { useSearch } from "wouter";
import { api, requireLogin, useApi, useSession } from "../../session/index.ts";
import { Empty, Loaded, Pager, Segmented, useT, writeAddress } from "../../ui/index.ts";
import { useModes } from "../modes.ts";
import { TierTag } from "../people/user-name.tsx";
import { type Column, Ranking, Rating } from "./ranking.tsx";
import { SaveStandings } from "./save-standings.tsx";
import styles from "./standings.module.css";
import { strings } from "./strings.ts";

/** Another list begins at its first page. */
const show = (changes: Record<string, string | null>): void => writeAddress({ page: null, ...changes });

function Gain({ gain = 0 }: { gain?: number }): ReactNode {
  return <span className={gain < 0 ? styles.down : styles.up}>{gain < 0 ? `−${-gain}` : `+${gain}`}</span>;
}

/** The list that the address asks for. */
export function useDuelList(): DuelList & { page: number } {
  const { account } = useSession();
  const address = new URLSearchParams(useSearch());
  const mode = address.get("mode") || undefined;
  return {
    mode,
    period: !mode && address.get("period") === "week" ? "week" : "all",
    scope: account && address.get("scope") === "friends" ? "friends" : "everyone",
    page: Number(/^[1-9]\d{0,2}$/.exec(address.get("page") ?? "") ?? 1),
  };
}

export function DuelFilters({ group }: { group?: string }): ReactNode {
  const t = useT();
  const { mode, period, scope } = useDuelList();
  const ladders = useModes().filter(({ ladder }) => ladder);
  return (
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
          value={period}
          options={[
            { value: "all", label: t(strings.allTime) },
            { value: "week", label: t(strings.week) },
          ]}
          onChange={(next) => show({ period: next === "week" ? next : null })}
        />
      )}
      {!group && (
        <Segmented
          label={t(strings.scope)}
          hideLabel
          value={scope}
          options={[
            { value: "everyone", label: t(strings.everyone) },
            { value: "friends", label: t(strings.friends) },
          ]}
          onChange={async (next) => (await requireLogin()) && show({ scope: next === "friends" ? next : null })}
        />
      )}
    </>
  );
}

/** The standings by rating, of the hall or of one group's members. */
export function DuelStandings({ group }: { group?: string }): ReactNode {
  const t = useT();
  const { page, ...list } = useDuelList();
  const weekly = list.period === "week";
  const standings = useApi("GET /leaderboards/duel", { query: { ...list, group, page } });
  const columns: Column<StandingsEntry>[] = [
    { label: t(strings.tier), cell: (entry) => <TierTag {...entry} />, minor: true },
    { label: t(strings.record), cell: ({ wins, losses, draws }) => `${wins} / ${losses} / ${draws}`, minor: weekly },
    { label: t(strings.rating), cell: ({ rating, provisional }) => <Rating {...{ rating, provisional }} /> },
    ...(weekly ? [{ label: t(strings.gain), cell: ({ gain }: StandingsEntry) => <Gain gain={gain} /> }] : []),
  ];
  return (
    <Loaded from={standings}>
      {({ entries, own, more }) => (
        <>
          {entries.length === 0 && <Empty icon={laurels} title={t(strings.empty)} />}
          {entries.length > 0 && <Ranking label={t(strings.title)} {...{ entries, own, columns }} />}
          <Pager page={page} more={more} onChange={(next) => show({ page: next > 1 ? String(next) : null })} />
          {entries.length > 0 && (
            <SaveStandings
              name={t(strings.title)}
              load={(language) => api.call("GET /leaderboards/duel.csv", { query: { ...list, group, language } })}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
