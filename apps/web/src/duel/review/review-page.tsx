import type { ReactNode } from "react";
import { Link, useParams } from "wouter";
import { Empty, Glyph, LinkButton, Page, Panel, Stack, useT } from "../../ui/index.ts";
import { strings as duelStrings } from "../strings.ts";
import { points } from "../words/gain.ts";
import { ChanceChart } from "./chance-chart.tsx";
import { findingsOf } from "./findings.ts";
import styles from "./review.module.css";
import { SlipWords, viewAt } from "./slip.tsx";
import { strings } from "./strings.ts";
import { type ReviewedGame, WithReview } from "./with-review.tsx";

function signed(share: number): string {
  const whole = points(share);
  return `${whole > 0 ? "+" : whole < 0 ? "−" : ""}${Math.abs(whole)}%`;
}

function Overview({ game }: { game: ReviewedGame }): ReactNode {
  const t = useT();
  const { id } = game.record;
  const findings = findingsOf(game.decisions, game.result, game.seat);
  if (!findings) return <Empty title={t(strings.nothing)} />;
  const { slips, byPlay, byLuck, cause } = findings;
  return (
    <Stack>
      <Panel title={t(strings.chart)}>
        <ChanceChart match={id} findings={findings} />
        <p>{t(strings.causes[cause])}</p>
        <dl className={styles.causes}>
          <div>
            <dt>{t(strings.byPlay)}</dt>
            <dd className={styles.cost}>{signed(-byPlay)}</dd>
          </div>
          <div>
            <dt>{t(strings.byLuck)}</dt>
            <dd>{signed(byLuck)}</dd>
          </div>
        </dl>
      </Panel>
      {slips.length > 0 && (
        <Panel title={t(strings.costliest)}>
          <ol className={styles.slips} aria-label={t(strings.costliest)}>
            {slips.map((slip, rank) => (
              <li key={slip.seq}>
                <Link href={`/review/${id}/${slip.seq}`}>
                  <span className={styles.rank}>{rank + 1}</span>
                  <SlipWords game={game} slip={slip} view={viewAt(game, slip)} />
                  <Glyph name="right" />
                </Link>
              </li>
            ))}
          </ol>
        </Panel>
      )}
    </Stack>
  );
}

export default function ReviewPage(): ReactNode {
  const t = useT();
  const { id = "" } = useParams();
  const replay = <LinkButton href={`/replay/${id}`}>{t(duelStrings.replay)}</LinkButton>;
  return (
    <Page narrow title={t(strings.title)} subtitle={t(strings.intro)} actions={replay}>
      <WithReview id={id}>{(game) => <Overview game={game} />}</WithReview>
    </Page>
  );
}
