import { type Group, limits } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { Form } from "../hall/index.ts";
import { api } from "../session/index.ts";
import { Dialog, formatTime, Panel, TextArea, useT } from "../ui/index.ts";
import styles from "./groups.module.css";
import { strings } from "./strings.ts";

const words = strings.notice;

export function NoticeBoard({ group: { notice, noticeAt } }: { group: Group }): ReactNode {
  const t = useT();
  if (!notice) return null;
  return (
    <Panel title={t(words.title)} actions={noticeAt && <small className="dim">{t(formatTime(noticeAt))}</small>}>
      <p dir="auto" className={styles.notice}>
        {notice}
      </p>
    </Panel>
  );
}

export function NoticeDialog({ group, onClose }: { group: Group; onClose(): void }): ReactNode {
  const t = useT();
  const [notice, setNotice] = useState(group.notice);
  const save = (): Promise<void> =>
    api.call("PATCH /groups/:id", { params: { id: group.id }, body: { notice } }).then(onClose);
  return (
    <Dialog title={t(group.notice ? words.edit : words.write)} onClose={onClose}>
      <Form action={strings.save} submit={save}>
        <TextArea
          label={t(words.title)}
          hideLabel
          hint={t(words.hint)}
          autoFocus
          rows={6}
          maxLength={limits.group.notice}
          value={notice}
          onChange={setNotice}
        />
      </Form>
    </Dialog>
  );
}
