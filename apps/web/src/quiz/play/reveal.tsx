import type { Mark, Reveal } from "@taoyuan/protocol/quiz";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { cx, Glyph, useT } from "../../ui/index.ts";
import { SpeakButton } from "../speech.tsx";
import styles from "./reveal.module.css";
import { noAnswer, strings } from "./strings.ts";

function Poem({ poem: { title, author, sentences, at } }: { poem: Extract<Reveal, { kind: "poem" }> }): ReactNode {
  const box = useRef<HTMLElement>(null);
  // A long poem opens at the line that was asked.
  useLayoutEffect(() => {
    const line = box.current?.children[at];
    if (box.current && line instanceof HTMLElement) {
      box.current.scrollTop = line.offsetTop - (box.current.clientHeight - line.offsetHeight) / 2;
    }
  }, [at]);
  return (
    <div className={styles.poem} lang="zh">
      <h3>
        {title}
        <small>{author}</small>
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <article ref={box} tabIndex={0} aria-label={title}>
        {sentences.map((sentence, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a refrain repeats, and lines never move
          <p key={place}>{place === at ? <mark>{sentence}</mark> : sentence}</p>
        ))}
      </article>
    </div>
  );
}

export function Word({ word, phonetic }: { word: string; phonetic: string | null }): ReactNode {
  return (
    <div className={styles.word}>
      <strong lang="en">{word}</strong>
      {phonetic && <span className="dim">{`/${phonetic}/`}</span>}
      <SpeakButton text={word} />
    </div>
  );
}

/** The whole poem, or the word with its sound and meanings. */
export function Revealed({ reveal }: { reveal: Reveal }): ReactNode {
  if (reveal.kind === "poem") return <Poem key={reveal.sentences[0]} poem={reveal} />;
  return (
    <div className={styles.term}>
      <Word word={reveal.word} phonetic={reveal.phonetic} />
      <p>{reveal.meaning}</p>
      {reveal.example && <p className="dim">{reveal.example}</p>}
      {reveal.more && <p className={styles.more}>{reveal.more}</p>}
    </div>
  );
}

export function Verdict({ mark, children }: { mark: Mark; children?: ReactNode }): ReactNode {
  const t = useT();
  return (
    <span className={cx(styles.verdict, mark.correct ? styles.right : styles.wrong)}>
      <Glyph name={mark.correct ? "check" : "close"} />
      {t(mark.correct ? strings.right : mark.given ? strings.wrong : noAnswer(mark.given))}
      {children && <small>{children}</small>}
    </span>
  );
}
