// The mined puzzles' part of the list.
import type { PuzzleTry, RouteReply } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { serverNow } from "../../session/index.ts";
import { LinkButton, Panel, Stack, Tag, useT } from "../../ui/index.ts";
import { Portrait } from "../heroes/portrait.tsx";
import { useLore } from "../with-lore.tsx";
import styles from "./learn.module.css";
import { DAILY, LIST, NEXT } from "./puzzle-screen.tsx";
import { changeOf } from "./rating-change.ts";
import { strings } from "./strings.ts";

type Overview = RouteReply<"GET /duel/puzzles">;

const HOUR_MS = 3_600_000;
const TONES = { solved: "jade", helped: "gold", missed: "red" } as const;

function Outcome({ outcome }: Pick<PuzzleTry, "outcome">): ReactNode {
  const t = useT();
  return outcome && <Tag tone={TONES[outcome]}>{t(strings.outcomes[outcome])}</Tag>;
}

export function RatedCard({ count, own }: Overview): ReactNode {
  const t = useT();
  return (
    <Panel title={t(strings.rated)} className={styles.card}>
      <Stack gap={8}>
        {own && (
          <p>
            <strong className={styles.rating} data-rating>
              {own.rating}
            </strong>{" "}
            {t(own.provisional ? strings.provisional : strings.rating)}
            <br />
            {t(strings.record(own.solved, own.tried))}
          </p>
        )}
        <p className="dim">{t(strings.ratedBlurb(count))}</p>
      </Stack>
      <LinkButton wide variant="primary" href={NEXT}>
        {t(own?.current ? strings.resume : strings.playRated)}
      </LinkButton>
    </Panel>
  );
}

export function DailyCard({ day, endsAt, hero, rival, tried, solved, own }: Overview["daily"]): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const hours = Math.max(1, Math.ceil((endsAt - serverNow()) / HOUR_MS));
  return (
    <Panel title={`${t(strings.daily)} · ${day}`} className={styles.card}>
      <Stack gap={8}>
        <div className={styles.pairing}>
          <Portrait hero={hero} className={styles.face} />
          <p>
            <strong>{t(strings.versus(lore.hero(hero).name, lore.hero(rival).name))}</strong>
            <br />
            {t(strings.hallRecord(solved, tried))}
          </p>
        </div>
        <p className="dim">{t(strings.dailyBlurb(hours))}</p>
      </Stack>
      {own?.outcome || (own && !own.match) ? (
        <p>{own.outcome ? <Outcome outcome={own.outcome} /> : t(strings.dailyVoid)}</p>
      ) : (
        <LinkButton wide href={DAILY}>
          {t(own ? strings.resume : strings.playDaily)}
        </LinkButton>
      )}
    </Panel>
  );
}

export function LatestTries({ tries }: { tries: PuzzleTry[] }): ReactNode {
  const [t, lore] = [useT(), useLore()];
  return (
    <ol className={styles.puzzles} aria-label={t(strings.latest)}>
      {tries.map(({ puzzle, match, day, hero, outcome, ratings, open }) => (
        <li key={`${puzzle} ${day}`}>
          <Link href={open ? `${LIST}/${puzzle}/solution` : `${LIST}/tries/${match}`} className={styles.puzzle}>
            <Portrait hero={hero} className={styles.face} />
            <span>
              <small className="dim">
                {day
                  ? `${t(strings.daily)} ${day.slice("YYYY-".length)}`
                  : ratings && t(strings.difficulty(ratings.puzzle))}
              </small>
              <strong>{t(lore.hero(hero).name)}</strong>
              <Outcome outcome={outcome} />
            </span>
            {ratings && changeOf(ratings)}
          </Link>
        </li>
      ))}
    </ol>
  );
}
