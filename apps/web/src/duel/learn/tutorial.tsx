import { LESSONS } from "@taoyuan/protocol/lessons";
import { type ReactNode, useState } from "react";
import { MatchBar, startMatch } from "../../hall/index.ts";
import { Button, LinkButton, useAction, useT, useTitle } from "../../ui/index.ts";
import { Portrait } from "../heroes/portrait.tsx";
import { WithLore } from "../with-lore.tsx";
import styles from "./learn.module.css";
import { LessonTable } from "./lesson-table.tsx";
import { Practice } from "./practice.tsx";
import { newcomerOffer, nextLesson } from "./progress.ts";
import { strings } from "./strings.ts";

function Graduation(): ReactNode {
  const t = useT();
  useTitle(strings.tutorial);
  const [play, starting] = useAction(async () => {
    await startMatch({ game: "duel", options: { mode: "single", turnSeconds: 0, collection: true }, bots: "easy" });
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

function notePassed(place: number): void {
  nextLesson.set((place + 1) % LESSONS.length);
  if (place + 1 === LESSONS.length && newcomerOffer.get() === "tutorial") newcomerOffer.set("easy_bot");
}

export default function Tutorial(): ReactNode {
  const [place, setPlace] = useState(() => (LESSONS[nextLesson.get()] ? nextLesson.get() : 0));
  const lesson = LESSONS[place];
  if (!lesson) return <Graduation />;
  const title = strings.numbered(place + 1, LESSONS.length, lesson.title);
  return (
    <WithLore>
      <Practice key={lesson.id} id={lesson.id} title={title} board={lesson.board}>
        {(attempt) => (
          <LessonTable
            {...attempt}
            lesson={lesson}
            title={title}
            onWin={() => notePassed(place)}
            onNext={() => setPlace(place + 1)}
          />
        )}
      </Practice>
    </WithLore>
  );
}
