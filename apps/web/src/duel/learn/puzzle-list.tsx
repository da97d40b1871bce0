import { PUZZLES } from "@taoyuan/duel-lessons";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, useLoad, useSession } from "../../session/index.ts";
import { LinkButton, Loaded, Page, Panel, Stack, Tag, useT } from "../../ui/index.ts";
import { Portrait } from "../heroes/portrait.tsx";
import { WithLore } from "../with-lore.tsx";
import styles from "./learn.module.css";
import { useSolved } from "./progress.ts";
import { DailyCard, LatestTries, RatedCard } from "./puzzle-cards.tsx";
import { strings } from "./strings.ts";

function Classics(): ReactNode {
  const t = useT();
  const known = useSolved();
  const solved = known ?? [];
  const unsolved = PUZZLES.filter(({ id }) => !solved.includes(id));
  const count = PUZZLES.length - unsolved.length;
  const start = known && unsolved[0] && (
    <LinkButton href={`/duel/puzzles/${unsolved[0].id}`}>{t(count === 0 ? strings.begin : strings.next)}</LinkButton>
  );
  return (
    <Panel title={`${t(strings.classics)} · ${t(strings.solvedOf(count, PUZZLES.length))}`} actions={start}>
      <ol className={styles.puzzles}>
        {PUZZLES.map(({ id, title, board }, place) => (
          <li key={id}>
            <Link href={`/duel/puzzles/${id}`} className={styles.puzzle}>
              <Portrait hero={board.learner.hero} className={styles.face} />
              <span>
                <small className="dim">{t(strings.puzzleNumber(place + 1))}</small>
                <strong>{t(title)}</strong>
              </span>
              {solved.includes(id) && <Tag tone="jade">{t(strings.solvedTag)}</Tag>}
            </Link>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export default function PuzzleList(): ReactNode {
  const t = useT();
  const viewer = useSession().account?.id;
  const overview = useLoad(`puzzles ${viewer}`, () => api.call("GET /duel/puzzles"));
  const latest = overview.data?.own?.latest ?? [];
  return (
    <Page title={t(strings.puzzles)} subtitle={t(strings.puzzlesIntro)}>
      <WithLore>
        <Stack gap={12}>
          <Loaded from={overview}>
            {(data) => (
              <div className={styles.cards}>
                <RatedCard {...data} />
                <DailyCard {...data.daily} />
              </div>
            )}
          </Loaded>
          {latest.length > 0 && (
            <Panel title={t(strings.latest)}>
              <LatestTries tries={latest} />
            </Panel>
          )}
          <Classics />
        </Stack>
      </WithLore>
    </Page>
  );
}
