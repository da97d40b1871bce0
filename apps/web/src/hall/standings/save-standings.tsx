import type { Language } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { canDownload, download } from "../../saving/download.ts";
import { TextDialog } from "../../saving/text-dialog.tsx";
import { requireLogin } from "../../session/index.ts";
import { Button, Row, useAction, useLanguage, useT } from "../../ui/index.ts";
import styles from "./standings.module.css";
import { strings } from "./strings.ts";

/** Downloads standings that the hall writes as CSV, or shows their text where a browser drops downloads. */
export function SaveStandings({ name, load }: { name: string; load(language: Language): Promise<string> }): ReactNode {
  const [t, language] = [useT(), useLanguage()];
  const [text, setText] = useState<string | null>(null);
  const [save, busy] = useAction(async () => {
    if (!(await requireLogin())) return;
    const csv = await load(language);
    if (canDownload()) download(`${name}.csv`, csv, "text/csv;charset=utf-8");
    else setText(csv.slice(1));
  });
  return (
    <Row justify="flex-end" className={styles.save}>
      <Button size="small" busy={busy} onClick={() => save()}>
        {t(strings.download)}
      </Button>
      {text !== null && <TextDialog title={name} label={name} text={text} onClose={() => setText(null)} />}
    </Row>
  );
}
