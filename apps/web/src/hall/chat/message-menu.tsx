import { type ChatMessage, limits } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { connection, useSession } from "../../session/index.ts";
import { Button, Dialog, Field, formatTime, Stack, toast, useAction, useT } from "../../ui/index.ts";
import { ActionSheet, actionsOnUser, bindActions } from "../people/actions.tsx";
import { UserName } from "../people/user-name.tsx";
import { features } from "../plugins.ts";
import styles from "./chat.module.css";
import { strings } from "./strings.ts";

export function MessageMenu({ message, onClose }: { message: ChatMessage; onClose(): void }): ReactNode {
  const t = useT();
  const { account } = useSession();
  const [reason, setReason] = useState<string | null>(null);
  const [report, busy] = useAction(async () => {
    await connection.request("chat.report", { message: message.id, reason: reason ?? "" });
    toast(strings.reported);
    onClose();
  });
  if (!account) return null;

  const quote = (
    <blockquote className={styles.quote}>
      <p>{message.text}</p>
      <small className="dim">{t(formatTime(message.at))}</small>
    </blockquote>
  );
  if (reason !== null) {
    return (
      <Dialog title={t(strings.reportTitle)} onClose={onClose}>
        <Stack>
          {quote}
          <Field label={t(strings.reason)} maxLength={limits.reportReason} value={reason} onChange={setReason} />
          <Button variant="primary" busy={busy} onClick={() => report()}>
            {t(strings.report)}
          </Button>
        </Stack>
      </Dialog>
    );
  }

  const onMessage = features().flatMap((feature) => feature.messageActions ?? []);
  const actions = [...bindActions(onMessage, message, account), ...actionsOnUser(message.from, account)];
  return (
    <ActionSheet title={<UserName user={message.from} />} actions={actions} onClose={onClose}>
      {quote}
      {message.from.id !== account.id && <Button onClick={() => setReason("")}>{t(strings.report)}</Button>}
    </ActionSheet>
  );
}
