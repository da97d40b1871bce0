import { type Sheet, toCsv, toPasteable } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { Button, type Strings, useT } from "../ui/index.ts";
import { canDownload, download } from "./download.ts";
import { TextDialog } from "./text-dialog.tsx";

const strings = {
  download: { zh: "下载 CSV", en: "Download CSV" },
  asText: { zh: "复制为文字", en: "Copy as text" },
  paste: { zh: "粘贴到表格里即可分列。", en: "Pasted into a spreadsheet, it falls into columns." },
} satisfies Strings;

/** Buttons for a CSV file, and for text to copy where a browser drops downloads. */
export function SaveSheet({ name, sheet }: { name: string; sheet(): Sheet }): ReactNode {
  const t = useT();
  const [text, setText] = useState<string | null>(null);
  return (
    <>
      {canDownload() && (
        <Button onClick={() => download(`${name}.csv`, toCsv(sheet()), "text/csv;charset=utf-8")}>
          {t(strings.download)}
        </Button>
      )}
      <Button variant={canDownload() ? "quiet" : "secondary"} onClick={() => setText(toPasteable(sheet()))}>
        {t(strings.asText)}
      </Button>
      {text !== null && (
        <TextDialog
          title={t(strings.asText)}
          label={name}
          hint={t(strings.paste)}
          text={text}
          onClose={() => setText(null)}
        />
      )}
    </>
  );
}
