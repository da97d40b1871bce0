import type { Asked, Slips } from "@taoyuan/protocol/quiz";
import { type ReactNode, useEffect } from "react";
import { cx, muted, useT } from "../../ui/index.ts";
import { SpeakButton, speak, useHasVoice } from "../speech.tsx";
import { MarkedLine } from "./marked-line.tsx";
import styles from "./question.module.css";
import { strings } from "./strings.ts";

const LONG_TEXT = 16;

function Hint({ hint }: { hint: string }): ReactNode {
  const t = useT();
  const letters = 1 + hint.replace(/[^_]/g, "").length;
  return (
    <p className={styles.hint} role="img" aria-label={t(strings.hint(hint.charAt(0), letters))}>
      {hint}
    </p>
  );
}

function Boxes({ hint }: { hint: string }): ReactNode {
  const t = useT();
  return (
    <span className={styles.boxes} role="img" aria-label={t(strings.boxes(hint.replace(/[^□]/g, "").length))}>
      {hint}
    </span>
  );
}

function taskOf({ form, direction }: Asked): keyof typeof strings.tasks {
  const side = direction ?? "next";
  return form === "verse" ? side : form === "typed_verse" ? `typed_${side}` : form;
}

type CueProps = { question: Asked; answer: string | null; slips?: Slips };

/** The question itself, on paper. Its blank takes the `answer` once that is known. A dictation is read out. */
export function Cue({ question, answer, slips }: CueProps): ReactNode {
  const t = useT();
  const { form, text, direction, phonetic, hint, source, speak: spoken } = question;
  const dictated = useHasVoice() && answer === null && hint !== null ? spoken : null;
  useEffect(() => {
    if (dictated && !muted.get()) speak(dictated);
  }, [dictated]);

  const english = form === "word_meaning" || form === "phrase_meaning";
  const blank = (
    <p className={cx(styles.blank, styles.verse)} lang="zh">
      {answer === null ? (
        hint && <Boxes hint={hint} />
      ) : (
        <MarkedLine text={answer} places={slips?.answer} side="answer" />
      )}
    </p>
  );
  return (
    <div className={styles.cue} aria-live="polite" aria-atomic="true">
      <p className={styles.task}>{t(strings.tasks[taskOf(question)])}</p>
      {direction === "previous" && blank}
      <h2
        lang={english ? "en" : "zh"}
        className={cx(direction && styles.verse, text.length > LONG_TEXT && styles.long)}
      >
        {text}
      </h2>
      {direction === "next" && blank}
      {source && (
        <p className={styles.source} lang="zh">
          {source}
        </p>
      )}
      {phonetic && <p className={styles.phonetic}>{`/${phonetic}/`}</p>}
      {hint &&
        !direction &&
        (answer === null ? (
          <Hint hint={hint} />
        ) : (
          <p className={cx(styles.hint, styles.filled)} lang="en">
            {answer}
          </p>
        ))}
      {spoken && <SpeakButton text={spoken} className={styles.speak} />}
    </div>
  );
}
