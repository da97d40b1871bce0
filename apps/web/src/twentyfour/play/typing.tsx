import { bounds, commandOf } from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useState } from "react";
import { Button, Field, useMediaQuery, useT } from "../../ui/index.ts";
import { strings } from "../strings.ts";
import styles from "./bench.module.css";

type TypingProps = {
  /** What is typed is dropped when this changes. The field itself stays, and so does a phone's keyboard. */
  about: string;
  disabled?: boolean;
  onEnter(typed: string): void;
};

export function Typing({ about, disabled, onEnter }: TypingProps): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState({ about, text: "" });
  const text = draft.about === about ? draft.text : "";
  const hasKeyboard = useMediaQuery("(pointer: fine)");
  return (
    <form
      className={styles.typing}
      onSubmit={(event) => {
        event.preventDefault();
        onEnter(text);
        if (commandOf(text)) setDraft({ about, text: "" });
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
        onChange={(typed) => setDraft({ about, text: typed })}
      />
      <Button type="submit" variant="primary" disabled={disabled || !text.trim()}>
        {t(strings.play.send)}
      </Button>
    </form>
  );
}
