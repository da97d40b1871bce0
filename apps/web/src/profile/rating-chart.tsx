import type { Profile } from "@taoyuan/protocol";
import { type PointerEvent, type ReactNode, useState } from "react";
import { formatTime, useLanguage, useT } from "../ui/index.ts";
import { formatDay } from "./dates.ts";
import styles from "./figures.module.css";
import { gridLines } from "./scale.ts";
import { strings } from "./strings.ts";

/**
 * The rating at the start and after each game, one step a game, so that an evening's games don't pile up in one spot. The drawing
 * stretches to any width; its labels are HTML, which doesn't. A hidden slider lets the keyboard walk along it.
 */
export function RatingChart({ ratings: games, ratingBefore }: Pick<Profile, "ratings" | "ratingBefore">): ReactNode {
  const [t, language] = [useT(), useLanguage()];
  const ratings = games[0] ? [{ at: games[0].at, rating: ratingBefore }, ...games] : [];
  const lastIndex = ratings.length - 1;
  const [picked, setPicked] = useState<number | null>(null);
  const index = picked ?? lastIndex;
  const [first, last, shown] = [ratings[0], ratings[lastIndex], ratings[index]];
  if (!first || !last || !shown) return null;

  const lines = gridLines(ratings.map(({ rating }) => rating));
  const [top, bottom] = [Math.max(...lines), Math.min(...lines)];
  const x = (game: number): number => (game / lastIndex) * 100;
  const y = (rating: number): number => ((top - rating) / (top - bottom)) * 100;
  const curve = `M0 ${y(first.rating)}${ratings.map(({ rating }, game) => `L${x(game)} ${y(rating)}`).join("")}`;
  const when = t(index === 0 ? strings.chartStart : formatTime(shown.at));

  const point = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPicked(Math.round(Math.min(1, Math.max(0, (clientX - left) / width)) * lastIndex));
  };

  return (
    <figure className={styles.chart}>
      <figcaption>
        <strong>{shown.rating}</strong> {when}
      </figcaption>
      <div className={styles.plot} onPointerDown={point} onPointerMove={point}>
        <input
          type="range"
          className="visually-hidden"
          aria-label={t(strings.chart)}
          aria-valuetext={`${shown.rating}, ${when}`}
          max={lastIndex}
          value={index}
          onChange={({ target }) => setPicked(target.valueAsNumber)}
        />
        <svg
          role="img"
          aria-label={t(strings.chartSummary(games.length, first.rating, last.rating))}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
        >
          <path className={styles.grid} d={lines.map((line) => `M0 ${y(line)}H100`).join("")} />
          <path className={styles.area} d={`${curve}V100H0Z`} />
          <path className={styles.curve} d={curve} />
        </svg>
        {lines.map((line) => (
          <small key={line} style={{ top: `${y(line)}%` }} aria-hidden="true">
            {line}
          </small>
        ))}
        <span className={styles.point} style={{ left: `${x(index)}%`, top: `${y(shown.rating)}%` }} />
      </div>
      <div className={styles.dates}>
        <small>{formatDay(first.at, language)}</small>
        <small>{formatDay(last.at, language)}</small>
      </div>
    </figure>
  );
}
