import { PHRASES, type Phrase } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Button, Dialog, Stack, usePressGuard, useT } from "../../ui/index.ts";
import { strings } from "../strings.ts";
import { phraseWords } from "../words/gestures.ts";
import styles from "./live.module.css";

export function PhraseDialog({ say, onClose }: { say(phrase: Phrase): void; onClose(): void }): ReactNode {
  const t = useT();
  const guard = usePressGuard("phrases"); // it may open under the second half of a double tap
  return (
    <Dialog title={t(strings.sayPhrase)} onClose={onClose}>
      <Stack gap={12}>
        <div className={styles.phrases} {...guard.props}>
          {PHRASES.map((phrase) => (
            <Button
              key={phrase}
              onClick={() => {
                say(phrase);
                onClose();
              }}
            >
              {t(phraseWords[phrase])}
            </Button>
          ))}
        </div>
        <p className="dim">{t(strings.howToThrow)}</p>
      </Stack>
    </Dialog>
  );
}
