import { limits } from "@taoyuan/protocol";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { requireLogin, useSession } from "../../session/index.ts";
import { Button, Field, IconButton, showError, useT } from "../../ui/index.ts";
import styles from "./chat.module.css";
import { phrases, strings } from "./strings.ts";

/** Safari ends the composition before the Enter that confirmed it, and marks that key only by this code. */
const IME_KEY = 229;

export function Composer({ channel, send }: { channel: string; send(text: string): Promise<void> }): ReactNode {
  const t = useT();
  const { account, hall } = useSession();
  const [draft, setDraft] = useState("");
  const [phrasesOpen, setPhrasesOpen] = useState(false);

  if (hall && (!hall.chat || (channel.startsWith("user:") && !hall.directMessages))) {
    return <p className={styles.off}>{t(strings.off)}</p>;
  }
  if (!account) return <Button onClick={requireLogin}>{t(strings.logIn)}</Button>;

  const text = draft.trim();
  const tooLong = [...text].length > limits.chatText;
  const submit = (): void => {
    if (!text || tooLong) return;
    setDraft("");
    send(text).catch((error) => {
      showError(error);
      setDraft((typedSince) => typedSince || text);
    });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" && event.key !== "Tab") event.stopPropagation(); // typing is no game shortcut
    if (event.key === "Enter" && !event.nativeEvent.isComposing && event.keyCode !== IME_KEY) submit();
  };
  const say = (phrase: string): void => {
    setPhrasesOpen(false);
    send(phrase).catch(showError);
  };

  return (
    <div className={styles.composer}>
      {channel.startsWith("table:") && (
        <IconButton
          glyph="chat"
          label={t(strings.phrases)}
          aria-expanded={phrasesOpen}
          onClick={() => setPhrasesOpen(!phrasesOpen)}
        />
      )}
      {phrasesOpen && (
        <div className={styles.phrases}>
          {phrases.map((phrase) => (
            <Button key={phrase.en} size="small" onClick={() => say(t(phrase))}>
              {t(phrase)}
            </Button>
          ))}
        </div>
      )}
      <Field
        className={styles.draft}
        label={t(strings.message)}
        hideLabel
        placeholder={t(strings.placeholder)}
        autoComplete="off"
        enterKeyHint="send"
        value={draft}
        error={tooLong ? t(strings.tooLong(limits.chatText)) : null}
        onChange={setDraft}
        onKeyDown={onKeyDown}
      />
      <IconButton
        variant="secondary"
        glyph="send"
        label={t(strings.send)}
        disabled={!text || tooLong}
        onMouseDown={(event) => event.preventDefault()} // keeps a phone's keyboard open
        onClick={submit}
      />
    </div>
  );
}
