import { Refusal } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { Button, common, Row, Stack, toast, useAction, useT } from "../ui/index.ts";
import type { ListEdits, WholeList } from "./edits.ts";
import { Importer } from "./importer.tsx";
import type { Saving } from "./preview.tsx";
import { strings } from "./strings.ts";
import styles from "./wordlists.module.css";

type Props = { list: WholeList; replace: ListEdits["replace"]; onClose(): void };

/** Puts a new file in the place of a list's entries. */
export function Replacer({ list, replace, onClose }: Props): ReactNode {
  const t = useT();
  const [seen] = useState(list.version);
  const [isWarned, setWarned] = useState(false);
  const [send, busy] = useAction(async (saving: Saving) => {
    try {
      await replace(saving, isWarned ? list.version : seen);
      toast(strings.replaced);
      onClose();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale_version")) throw error;
      setWarned(true);
    }
  });
  const form = (saving: Saving): ReactNode => (
    <Stack>
      {isWarned && (
        <p role="alert" className={styles.problem}>
          {t(strings.replaceOvertaken)}
        </p>
      )}
      <p className="dim">{t(strings.replaceHint(list.size))}</p>
      <Row justify="flex-end">
        <Button onClick={saving.onBack}>{t(strings.back)}</Button>
        <Button variant="primary" busy={busy} onClick={() => send(saving)}>
          {t(strings.replaceNow)}
        </Button>
      </Row>
    </Stack>
  );
  const cancel = (
    <Button size="small" variant="quiet" onClick={onClose}>
      {t(common.cancel)}
    </Button>
  );
  return <Importer title={t(strings.replaceTitle)} actions={cancel} form={form} />;
}
