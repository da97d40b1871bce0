import { type ReactNode, useState } from "react";
import { canDownload, download } from "../saving/download.ts";
import { TextDialog } from "../saving/text-dialog.tsx";
import { api } from "../session/index.ts";
import { Button, Row, useAction, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

async function fetchData(): Promise<string> {
  return JSON.stringify(await api.call("GET /me/export"), null, 2);
}

/** A download, and text to copy for browsers that drop downloads without a word. */
export function ExportButtons(): ReactNode {
  const t = useT();
  const [text, setText] = useState<string | null>(null);
  const [save, saving] = useAction(async () => download("taoyuan-my-data.json", await fetchData(), "application/json"));
  const [show, showing] = useAction(async () => setText(await fetchData()));
  return (
    <>
      <Row>
        {canDownload() && (
          <Button busy={saving} onClick={() => save()}>
            {t(strings.download)}
          </Button>
        )}
        <Button variant={canDownload() ? "quiet" : "secondary"} busy={showing} onClick={() => show()}>
          {t(strings.showAsText)}
        </Button>
      </Row>
      {text !== null && (
        <TextDialog title={t(strings.data)} label={t(strings.data)} text={text} onClose={() => setText(null)} />
      )}
    </>
  );
}
