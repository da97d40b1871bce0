import { bounds, commandOf } from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useState } from "react";
import { Button, Field, useMediaQuery, usePressGuard, useT } from "../../ui/index.ts";
import { strings } from "../strings.ts";
import styles from "./bench.module.css";

type TypingProps = {
  /** What is typed is dropped when this changes. The field itself stays, and so does a phone's keyboard. */
  about: string;
  /** The open prompt's id, if there is one. */
  prompt: number | undefined;
  onEnter(typed: string): void;
};

export function Typing({ about, prompt, onEnter }: TypingProps): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState({ about, prompt, text: "" });
  const text = draft.about === about ? draft.text : "";
  // A wrong answer stays in the field, where a second Enter would spend another try on it.
  const guard = usePressGuard(text && draft.prompt !== prompt ? (prompt ?? null) : null);
  const hasKeyboard = useMediaQuery("(pointer: fine)");
  return (
    <form
      className={styles.typing}
      onSubmit={(event) => {
        event.preventDefault();
        onEnter(text);
        if (commandOf(text)) setDraft({ about, prompt, text: "" });
      }}
    >
      <Field
        label={t(strings.play.typeHere)}
        hideLabel
        placeholder={t(strings.play.typeHere)}
        value={text}
        maxLength={bounds.answerLength}
        autoFocus={hasKeyboard}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
        onChange={(typed) => setDraft({ about, prompt, text: typed })}
      />
      <Button type="submit" variant="primary" disabled={prompt === undefined || !text.trim()} {...guard.props}>
        {t(strings.play.send)}
      </Button>
    </form>
  );
}
