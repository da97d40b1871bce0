import type { Profile, Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useModes } from "../hall/index.ts";
import { useT } from "../ui/index.ts";
import styles from "./profile.module.css";
import { strings } from "./strings.ts";

function Tally({ label, wins, losses, draws }: Profile["casual"] & { label: Text }): ReactNode {
  const t = useT();
  return (
    <div>
      <dt>{t(label)}</dt>
      <dd className={styles.tally}>
        <span>
          <b>{wins}</b> {t(strings.wins)}
        </span>{" "}
        <span>
          <b>{losses}</b> {t(strings.losses)}
        </span>{" "}
        <span>
          <b>{draws}</b> {t(strings.draws)}
        </span>
      </dd>
      <dd className={styles.shares} aria-hidden="true">
        <span style={{ flexGrow: wins }} />
        <span style={{ flexGrow: losses }} />
        <span style={{ flexGrow: draws }} />
      </dd>
    </div>
  );
}

/** A profile's figures, side by side. */
export function Figures({ profile }: { profile: Profile }): ReactNode {
  const t = useT();
  const modes = useModes();
  const { rating, provisional, rank, ratings, wins, losses, draws, casual } = profile;
  const settled = provisional ? strings.provisional : strings.peak(Math.max(...ratings.map((each) => each.rating)));
  const unrated = profile.ladders.length > 0 ? strings.unratedOneOnOne : strings.unrated;
  return (
    <dl className={styles.record}>
      <div>
        <dt>{t(strings.rating)}</dt>
        <dd className={styles.figure}>{rating}</dd>
        <dd>{t(ratings.length > 0 ? settled : unrated)}</dd>
      </div>
      <div>
        <dt>{t(strings.rank)}</dt>
        <dd className={styles.figure}>{rank ?? "—"}</dd>
        <dd>
          <Link href="/standings">{t(strings.standings)}</Link>
        </dd>
      </div>
      <Tally label={strings.ratedGames} {...{ wins, losses, draws }} />
      <Tally label={strings.casualGames} {...casual} />
      {profile.ladders.map((ladder) => (
        <div key={ladder.mode}>
          <dt>{t(modes.find(({ id }) => id === ladder.mode)?.name ?? strings.rating)}</dt>
          <dd className={styles.figure}>{ladder.rating}</dd>
          <dd>
            <Link href={`/standings?mode=${ladder.mode}`}>
              {t(ladder.provisional ? strings.provisional : strings.rank)} {!ladder.provisional && ladder.rank}
            </Link>
          </dd>
        </div>
      ))}
    </dl>
  );
}
