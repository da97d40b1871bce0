import coins from "virtual:icon/two-coins";
import { type CardBack, cardBacks, type LedgerEntry } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useLore } from "../duel/parts.ts";
import { Change } from "../profile/change.tsx";
import { useApi } from "../session/index.ts";
import { DataTable, Empty, formatTime, Loaded, Pager, useT } from "../ui/index.ts";
import styles from "./settings.module.css";
import { strings } from "./strings.ts";

function Reason({ entry: { kind, subject } }: { entry: LedgerEntry }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  if (kind === "match") return <Link href={`/match/${subject}`}>{t(strings.match)}</Link>;
  if (kind === "hero") return t(strings.boughtHero(lore.hero(subject).name));
  return t(strings.boughtBack(cardBacks[subject as CardBack].name));
}

export function Ledger(): ReactNode {
  const t = useT();
  const [page, setPage] = useState(1);
  const ledger = useApi("GET /me/ledger", { query: { page } });
  if (page === 1 && ledger.data?.entries.length === 0) return <Empty icon={coins} title={t(strings.noLedger)} />;
  return (
    <>
      <Loaded from={ledger}>
        {({ entries }) => (
          <DataTable label={t(strings.tabs.ledger)}>
            <thead>
              <tr>
                <th>{t(strings.when)}</th>
                <th>{t(strings.what)}</th>
                <th className={styles.amount}>{t(strings.xp)}</th>
                <th className={styles.amount}>{t(strings.coins)}</th>
              </tr>
            </thead>
            <tbody>
              {entries.map((entry) => (
                <tr key={`${entry.kind} ${entry.subject}`}>
                  <td className="dim">{t(formatTime(entry.at))}</td>
                  <td>
                    <Reason entry={entry} />
                  </td>
                  <td className={styles.amount}>
                    <Change by={entry.xp} />
                  </td>
                  <td className={styles.amount}>
                    <Change by={entry.coins} />
                  </td>
                </tr>
              ))}
            </tbody>
          </DataTable>
        )}
      </Loaded>
      <Pager page={page} more={ledger.data?.more ?? page > 1} onChange={setPage} />
    </>
  );
}
