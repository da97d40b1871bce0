import { type Asked, answerText, RULES, type Solved } from "@taoyuan/protocol/quiz";
import { type FormEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Button, cx, Field, Glyph, usePressGuard, useT } from "../../ui/index.ts";
import { Cue } from "./cue.tsx";
import { MarkedLine } from "./marked-line.tsx";
import styles from "./question.module.css";
import { strings } from "./strings.ts";
import { useKeys } from "./use-keys.ts";

interface QuestionProps {
  question: Asked;
  /** The viewer's answer. */
  given: string | null;
  solved: Solved | null;
  /** Absent while the viewer may not answer. */
  onAnswer?(given: string): void;
  /** Goes on from a solved question. */
  onContinue?(): void;
}

function Choices({ question, given, solved, onAnswer, onContinue }: QuestionProps): ReactNode {
  const t = useT();
  const { options, form } = question;
  const guard = usePressGuard(`${question.id} ${onAnswer !== undefined} ${solved !== null}`);
  const choose = (id: string): void => (onAnswer ? onAnswer(id) : onContinue?.());
  useKeys((key) => {
    const option = options.find(({ id }, place) => key === id || key === String(place + 1));
    if (option && onAnswer && guard.allows()) onAnswer(option.id);
    return option !== undefined;
  });
  return (
    <fieldset
      className={cx(styles.options, form === "verse" && styles.verse)}
      aria-label={t(strings.options)}
      {...guard.props}
    >
      {options.map(({ id, text }) => {
        const right = solved?.answer === id;
        const wrong = solved !== null && !right && given === id;
        const count = solved?.marks?.filter((mark) => mark?.given === id).length;
        return (
          <button
            key={id}
            type="button"
            className={cx(styles.option, right && styles.right, wrong && styles.wrong)}
            aria-pressed={given === id}
            aria-disabled={!onAnswer || guard.props["aria-disabled"] === true}
            onClick={() => choose(id)}
            // So that Enter goes on to the next question, and doesn't press this button again.
            onMouseDown={(event) => event.preventDefault()}
          >
            <span className={styles.letter}>
              {right || wrong ? <Glyph name={right ? "check" : "close"} /> : id.toUpperCase()}
            </span>
            <span className={styles.text}>{text}</span>
            {right && <span className="visually-hidden">{t(strings.rightAnswer)}</span>}
            {count !== undefined && <small>{t(strings.chosenBy(count))}</small>}
          </button>
        );
      })}
    </fieldset>
  );
}

/** One field serves every question of a run, so that a phone's keyboard stays up. */
function Typing({ question, given, solved, onAnswer, onContinue }: QuestionProps): ReactNode {
  const t = useT();
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState({ id: question.id, text: "" });
  const text = given ?? (draft.id === question.id ? draft.text : "");
  const open = onAnswer !== undefined;
  const guard = usePressGuard(open && text ? null : `${question.id} ${open}`);
  useEffect(() => {
    if (open) field.current?.focus({ preventScroll: true });
  }, [open]);

  const isLine = question.form === "typed_verse";
  // In a pinyin input method, Enter puts in the letters as they are. Such a line is sent only when asked twice.
  const [doubted, setDoubted] = useState<typeof draft | null>(null);
  const keepComposing = (event: KeyboardEvent): void => {
    // Safari has ended the composition by now, and tells of it only by the code.
    if (isLine && event.key === "Enter" && (event.nativeEvent.isComposing || event.keyCode === 229))
      event.preventDefault();
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (onAnswer && isLine && /[a-z]/i.test(text) && doubted !== draft) setDoubted(draft);
    else if (onAnswer && text.trim()) onAnswer(text);
    else if (!onAnswer && guard.allows()) onContinue?.();
  };
  return (
    <form className={styles.typing} onSubmit={submit}>
      <Field
        ref={field}
        label={t(strings.yourAnswer)}
        hideLabel
        className={cx(styles.field, solved?.mark && (solved.mark.correct ? styles.right : styles.wrong))}
        value={text}
        onChange={(typed) => open && setDraft({ id: question.id, text: typed })}
        maxLength={RULES.typedLength}
        onKeyDown={keepComposing}
        error={open && text && doubted === draft ? t(strings.stillPinyin) : null}
        lang={isLine ? "zh" : "en"}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
      />
      {solved?.mark?.slips?.given.length ? (
        <p className={styles.marked}>
          <small>{t(strings.youSaid)}</small>
          <span lang="zh" className={styles.verse}>
            <MarkedLine text={text} places={solved.mark.slips.given} side="given" />
          </span>
        </p>
      ) : null}
      {!solved && (
        <>
          <Button disabled={!open} {...guard.props} onClick={() => onAnswer?.("")}>
            {t(strings.dontKnow)}
          </Button>
          <Button type="submit" variant="primary" disabled={!open}>
            {t(strings.submit)}
          </Button>
        </>
      )}
    </form>
  );
}

type Look = {
  /** Someone who only watches gets no field to type in. */
  watches?: boolean;
  /** On a phone, leaves out the options that are neither right nor the viewer's. */
  brief?: boolean;
  dimmed?: boolean;
};

/** A question with its options or its field. */
export function Question({ watches, brief, dimmed, ...props }: QuestionProps & Look): ReactNode {
  const { question, solved } = props;
  return (
    <div className={cx(styles.question, brief && styles.brief, dimmed && styles.dimmed)}>
      <Cue question={question} answer={solved && answerText(question, solved.answer)} slips={solved?.mark?.slips} />
      {question.hint === null ? <Choices {...props} /> : !watches && <Typing {...props} />}
    </div>
  );
}
