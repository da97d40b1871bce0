import { isBlank, limits } from "@taoyuan/protocol";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { requireLogin, serverNow, useSession } from "../../session/index.ts";
import { strings as sessionStrings } from "../../session/strings.ts";
import { Button, Field, formatTime, IconButton, showError, useT, useTick } from "../../ui/index.ts";
import styles from "./chat.module.css";
import { phrases, strings } from "./strings.ts";

/** Safari ends the composition before the Enter that confirmed it, and marks that key only by this code. */
const IME_KEY = 229;

const MUTE_CHECK_MS = 5000;

type ComposerProps = { channel: string; closed: string | undefined; send(text: string): void };

export function Composer({ channel, closed, send }: ComposerProps): ReactNode {
  const t = useT();
  const { account, hall, me } = useSession();
  const [draft, setDraft] = useState("");
  const [phrasesOpen, setPhrasesOpen] = useState(false);
  const mutedUntil = me?.mutedUntil && me.mutedUntil > serverNow() ? me.mutedUntil : null;
  useTick(mutedUntil && MUTE_CHECK_MS);

  if (closed) return <p className={styles.off}>{closed}</p>;
  if (hall && (!hall.chat || (channel.startsWith("user:") && !hall.directMessages))) {
    return <p className={styles.off}>{t(strings.off)}</p>;
  }
  if (!account) return <Button onClick={requireLogin}>{t(strings.logIn)}</Button>;
  if (mutedUntil) return <p className={styles.off}>{t(sessionStrings.muted(formatTime(mutedUntil)))}</p>;

  const text = isBlank(draft) ? "" : draft.trim();
  const tooLong = [...text].length > limits.chatText;
  const say = (words: string): void => {
    try {
      send(words);
      setPhrasesOpen(false);
      if (words === text) setDraft("");
    } catch (error) {
      showError(error);
    }
  };
  const submit = (): void => {
    if (text && !tooLong) say(text);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" && event.key !== "Tab") event.stopPropagation(); // typing is no game shortcut
    if (event.key === "Enter" && !event.nativeEvent.isComposing && event.keyCode !== IME_KEY) submit();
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
