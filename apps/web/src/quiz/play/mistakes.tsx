import { answerText, type Solved } from "@taoyuan/protocol/quiz";
import type { ReactNode } from "react";
import { Empty, LinkButton, Panel, useT } from "../../ui/index.ts";
import { bookName } from "../names.ts";
import { MarkedLine } from "./marked-line.tsx";
import styles from "./play.module.css";
import { Revealed, Word } from "./reveal.tsx";
import { noAnswer, strings } from "./strings.ts";

function Mistake({ solved: { question, answer, reveal, mark } }: { solved: Solved }): ReactNode {
  const t = useT();
  const line = (
    <strong>
      <MarkedLine text={answerText(question, answer)} places={mark?.slips?.answer} side="answer" />
    </strong>
  );
  return (
    <li>
      {reveal.kind === "term" && <Word word={reveal.word} phonetic={reveal.phonetic} />}
      {reveal.kind === "term" && <p>{reveal.meaning}</p>}
      {reveal.kind === "poem" && (
        <p lang="zh" className={styles.lines}>
          {question.direction === "previous" && line}
          <span>{question.text}</span>
          {question.direction === "next" && line}
        </p>
      )}
      <p className={styles.given}>
        {t(mark?.given ? strings.youSaid : noAnswer(mark?.given ?? null))}
        {mark?.given &&
          (mark.slips ? (
            <span lang="zh">
              {" "}
              <MarkedLine text={mark.given} places={mark.slips.given} side="given" />
            </span>
          ) : (
            <s>{answerText(question, mark.given)}</s>
          ))}
      </p>
      {reveal.kind === "poem" && question.form === "typed_verse" && (
        <p className="dim" lang="zh">{`${reveal.author}《${reveal.title}》`}</p>
      )}
      {reveal.kind === "poem" && question.form === "verse" && (
        <details>
          <summary>{`${reveal.author}《${reveal.title}》· ${t(strings.wholePoem)}`}</summary>
          <Revealed reveal={reveal} />
        </details>
      )}
    </li>
  );
}

/** What the viewer missed, with the right answers. */
export function Mistakes({ solved }: { solved: Solved[] }): ReactNode {
  const t = useT();
  const missed = solved.filter(({ mark }) => mark && !mark.correct);
  if (!solved.some(({ mark }) => mark)) return null;
  const book = (
    <LinkButton size="small" variant="quiet" href="/quiz/book">
      {t(bookName)}
    </LinkButton>
  );
  return (
    <Panel title={t(strings.mistakes(missed.length))} actions={book}>
      {missed.length ? <p className="dim">{t(strings.inBook)}</p> : <Empty title={t(strings.noMistakes)} />}
      <ul className={styles.mistakes}>
        {missed.map((each) => (
          <Mistake key={each.question.id} solved={each} />
        ))}
      </ul>
    </Panel>
  );
}
