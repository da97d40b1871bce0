import { type ReactNode, useState } from "react";
import { Button, useAction } from "../ui/index.ts";
import { canDownload, download } from "./download.ts";
import { TextDialog } from "./text-dialog.tsx";

/** A button for a CSV file that the hall makes. Where a browser drops downloads, it shows the text to copy. */
export function SaveFile({ name, label, load }: { name: string; label: string; load(): Promise<string> }): ReactNode {
  const [text, setText] = useState<string | null>(null);
  const [save, busy] = useAction(async () => {
    const csv = await load();
    if (canDownload()) download(`${name}.csv`, csv, "text/csv;charset=utf-8");
    else setText(csv);
  });
  return (
    <>
      <Button busy={busy} onClick={() => save()}>
        {label}
      </Button>
      {text !== null && <TextDialog title={label} label={name} text={text} onClose={() => setText(null)} />}
    </>
  );
}
