// The way back to a round's results and report, once its table is gone.
import type { PastRound } from "@taoyuan/protocol/quiz";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useApi, useSession } from "../../session/index.ts";
import { Empty, formatTime, LinkButton, Loaded, Page, Pager, Panel, useT } from "../../ui/index.ts";
import { materialName } from "../play/material-name.ts";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

const RECENT = 3;

function RoundLinks({ rounds }: { rounds: PastRound[] }): ReactNode {
  const t = useT();
  return rounds.map(({ match, bankName, unit, form, endedAt }) => (
    <Link key={match} href={`/match/${match}`}>
      {t(materialName({ name: bankName, unit, form }))}
      <span className="dim">{t(formatTime(endedAt))}</span>
    </Link>
  ));
}

export function RecentRounds(): ReactNode {
  const t = useT();
  const { data } = useApi(useSession().account && "GET /quiz/rounds", {});
  if (!data?.rounds.length) return null;
  return (
    <nav className={styles.rounds} aria-label={t(strings.pastRounds)}>
      <small className="dim">{t(strings.pastRounds)}</small>
      <RoundLinks rounds={data.rounds.slice(0, RECENT)} />
      <Link href="/quiz/rounds">{t(strings.allRounds)} ›</Link>
    </nav>
  );
}

export default function RoundsPage(): ReactNode {
  const t = useT();
  const [page, setPage] = useState(1);
  const past = useApi("GET /quiz/rounds", { query: { page } });
  return (
    <Page narrow title={t(strings.allRounds)} actions={<LinkButton href="/quiz">{t(strings.toQuiz)}</LinkButton>}>
      <Panel>
        <Loaded from={past}>
          {({ rounds, more }) => (
            <>
              {rounds.length === 0 && <Empty title={t(strings.noRounds)} />}
              <div className={styles.rounds}>
                <RoundLinks rounds={rounds} />
              </div>
              <Pager page={page} more={more} onChange={setPage} />
            </>
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
