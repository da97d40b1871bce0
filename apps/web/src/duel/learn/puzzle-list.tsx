import { PUZZLES } from "@taoyuan/duel-lessons";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { LinkButton, Page, Tag, useT } from "../../ui/index.ts";
import { Portrait } from "../heroes/portrait.tsx";
import { WithLore } from "../with-lore.tsx";
import styles from "./learn.module.css";
import { useSolved } from "./progress.ts";
import { strings } from "./strings.ts";

export default function PuzzleList(): ReactNode {
  const t = useT();
  const known = useSolved();
  const solved = known ?? [];
  const unsolved = PUZZLES.filter(({ id }) => !solved.includes(id));
  const count = PUZZLES.length - unsolved.length;
  const start = known && unsolved[0] && (
    <LinkButton variant="primary" href={`/duel/puzzles/${unsolved[0].id}`}>
      {t(count === 0 ? strings.begin : strings.nextPuzzle)}
    </LinkButton>
  );
  return (
    <Page title={t(strings.puzzles)} subtitle={t(strings.puzzlesIntro(count, PUZZLES.length))} actions={start}>
      <WithLore>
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
      </WithLore>
    </Page>
  );
}
