import type { ReactNode } from "react";
import { Button, copyText, Dialog, type Strings, TextArea, useT } from "../ui/index.ts";

const strings = { copy: { zh: "全部复制", en: "Copy all" } } satisfies Strings;

type TextDialogProps = { title: string; label: string; hint?: string; text: string; onClose(): void };

/** What a download would hold, as text to copy. */
export function TextDialog({ title, label, hint, text, onClose }: TextDialogProps): ReactNode {
  const t = useT();
  const copy = (
    <Button variant="primary" onClick={() => copyText(text)}>
      {t(strings.copy)}
    </Button>
  );
  return (
    <Dialog wide title={title} onClose={onClose} actions={copy}>
      <TextArea label={label} hideLabel hint={hint} readOnly rows={10} wrap="off" value={text} />
    </Dialog>
  );
}
