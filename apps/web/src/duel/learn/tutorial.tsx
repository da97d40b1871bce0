import { LESSONS } from "@taoyuan/duel-lessons";
import { type ReactNode, useState } from "react";
import { MatchBar, newcomerOffer, startMatch } from "../../hall/index.ts";
import { useSession } from "../../session/index.ts";
import { Button, LinkButton, Loading, readAddress, useAction, useT, useTitle, writeAddress } from "../../ui/index.ts";
import { Portrait } from "../heroes/portrait.tsx";
import { WithLore } from "../with-lore.tsx";
import styles from "./learn.module.css";
import { LessonTable } from "./lesson-table.tsx";
import { Practice } from "./practice.tsx";
import { LESSON, noteSolved, useSolved } from "./progress.ts";
import { strings } from "./strings.ts";

function Graduation(): ReactNode {
  const t = useT();
  useTitle(strings.tutorial);
  const [play, starting] = useAction(async () => {
    await startMatch({ game: "duel", options: { turnSeconds: 0, collection: true }, bots: "easy" });
    newcomerOffer.set("nothing");
  });
  return (
    <>
      <MatchBar position={null} title={t(strings.tutorial)} />
      <main className={styles.graduation}>
        <Portrait hero="guan_yu" className={styles.graduate} />
        <h2>{t(strings.ready)}</h2>
        <p className="dim">{t(strings.realDuel)}</p>
        <Button variant="primary" size="large" busy={starting} onClick={() => play()}>
          {t(strings.playEasyBot)}
        </Button>
        <LinkButton href="/duel/puzzles">{t(strings.tryPuzzles)}</LinkButton>
        <LinkButton variant="quiet" href="/">
          {t(strings.toLobby)}
        </LinkButton>
      </main>
    </>
  );
}

/** The first lesson that isn't passed. Someone who takes them all again has their place in the address. */
function firstPlace(solved: string[]): number {
  const written = LESSONS.findIndex(({ id }) => id === readAddress("lesson"));
  return written >= 0
    ? written
    : Math.max(
        0,
        LESSONS.findIndex(({ id }) => !solved.includes(LESSON + id)),
      );
}

function Course({ solved }: { solved: string[] }): ReactNode {
  const [place, setPlace] = useState(() => firstPlace(solved));
  const notePassed = (id: string): void => {
    noteSolved([LESSON + id]);
    writeAddress({ lesson: LESSONS[place + 1]?.id ?? null });
  };
  const lesson = LESSONS[place];
  if (!lesson)
    return (
      <WithLore>
        <Graduation />
      </WithLore>
    );
  const title = strings.numbered(place + 1, LESSONS.length, lesson.title);
  return (
    <WithLore>
      <Practice key={lesson.id} id={lesson.id} title={title} board={lesson.board}>
        {(attempt) => (
          <LessonTable
            {...attempt}
            lesson={lesson}
            title={title}
            onWin={() => notePassed(lesson.id)}
            onNext={() => setPlace(place + 1)}
          />
        )}
      </Practice>
    </WithLore>
  );
}

export default function Tutorial(): ReactNode {
  const { account } = useSession();
  const solved = useSolved();
  return solved ? <Course key={account?.id} solved={solved} /> : <Loading />;
}
