import type { Language } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { Button, useAction, useLanguage } from "../ui/index.ts";
import { canDownload, download } from "./download.ts";
import { TextDialog } from "./text-dialog.tsx";

type SaveFileProps = { name: string; label: string; load(language: Language): Promise<string | null> };

/** Downloads a CSV file that the hall writes, or shows its text where a browser drops downloads. Null saves nothing. */
export function SaveFile({ name, label, load }: SaveFileProps): ReactNode {
  const language = useLanguage();
  const [text, setText] = useState<string | null>(null);
  const [save, busy] = useAction(async () => {
    const csv = await load(language);
    if (csv === null) return;
    if (canDownload()) download(`${name}.csv`, csv, "text/csv;charset=utf-8");
    else setText(csv.slice(1));
  });
  return (
    <>
      <Button size="small" busy={busy} onClick={() => save()}>
        {label}
      </Button>
      {text !== null && <TextDialog title={name} label={name} text={text} onClose={() => setText(null)} />}
    </>
  );
}
