import type { Asked } from "@taoyuan/protocol/quiz";
import { type ReactNode, useEffect } from "react";
import { cx, muted, useT } from "../../ui/index.ts";
import { SpeakButton, speak, useHasVoice } from "../speech.tsx";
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

/** The question itself, on paper. Its blank takes the `answer` once that is known. A dictation is read out. */
export function Cue({ question, answer }: { question: Asked; answer: string | null }): ReactNode {
  const t = useT();
  const { form, text, direction, phonetic, hint, speak: spoken } = question;
  const dictated = useHasVoice() && answer === null && hint !== null ? spoken : null;
  useEffect(() => {
    if (dictated && !muted.get()) speak(dictated);
  }, [dictated]);

  const english = form === "word_meaning" || form === "phrase_meaning";
  const blank = (
    <p className={cx(styles.blank, styles.verse)} lang="zh">
      {answer}
    </p>
  );
  return (
    <div className={styles.cue} aria-live="polite" aria-atomic="true">
      <p className={styles.task}>{t(strings.tasks[form === "verse" ? (direction ?? "next") : form])}</p>
      {direction === "previous" && blank}
      <h2
        lang={english ? "en" : "zh"}
        className={cx(direction && styles.verse, text.length > LONG_TEXT && styles.long)}
      >
        {text}
      </h2>
      {direction === "next" && blank}
      {phonetic && <p className={styles.phonetic}>{`/${phonetic}/`}</p>}
      {hint &&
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
