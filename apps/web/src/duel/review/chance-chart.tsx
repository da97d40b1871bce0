import type { ReactNode } from "react";
import { Link } from "wouter";
import { useT } from "../../ui/index.ts";
import { points } from "../words/gain.ts";
import { type Findings, isSlip } from "./findings.ts";
import styles from "./review.module.css";
import { strings } from "./strings.ts";

/** One step a decision. A slip falls straight down, and the line between two decisions is all that happened meanwhile. */
export function ChanceChart({ match, findings }: { match: string; findings: Findings }): ReactNode {
  const t = useT();
  const { judged, slips, final } = findings;
  const x = (place: number): number => (100 * place) / judged.length;
  const y = (chance: number): number => 100 * (1 - chance);
  const corners = judged.map(({ chance, loss }, at) => `${x(at)} ${y(chance)}V${y(chance - loss)}`);
  const curve = `M${corners.join("L")}L100 ${y(final)}`;
  const falls = judged.map((one, at) => (isSlip(one) ? `M${corners[at]}` : "")).join("");
  return (
    <figure className={styles.chart}>
      <div className={styles.plot}>
        <svg
          role="img"
          aria-label={t(strings.chartSummary(points(judged[0]?.chance ?? final), points(final)))}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
        >
          <path className={styles.grid} d="M0 0H100M0 50H100M0 100H100" />
          <path className={styles.area} d={`${curve}V100H0Z`} />
          <path className={styles.curve} d={curve} />
          <path className={styles.falls} d={falls} />
        </svg>
        {[1, 0.5, 0].map((chance) => (
          <small key={chance} style={{ top: `${y(chance)}%` }} aria-hidden="true">
            {points(chance)}%
          </small>
        ))}
        {/* The list below has the same links, for a keyboard and a screen reader. */}
        {slips.map((slip, rank) => (
          <Link
            key={slip.seq}
            href={`/review/${match}/${slip.seq}`}
            className={styles.marker}
            style={{ left: `${x(judged.indexOf(slip))}%`, top: `${y(slip.chance - slip.loss)}%` }}
            aria-hidden="true"
            tabIndex={-1}
          >
            {rank + 1}
          </Link>
        ))}
      </div>
      <figcaption>
        <small>{t(strings.start)}</small>
        <small>{t(strings.end)}</small>
      </figcaption>
    </figure>
  );
}
