import type { ReactNode } from "react";
import { Notice } from "../hall/index.ts";
import { api, refreshMe, requireLogin, requirePassword, useSession } from "../session/index.ts";
import { Button, toast, useAction, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

const words = strings.claim;

/** What anyone but an admin finds at /admin. The code sits in the fragment, which reaches no log. */
export function Claim({ code }: { code: string }): ReactNode {
  const t = useT();
  const { account } = useSession();
  const [claim, busy] = useAction(async () => {
    if (!(await requirePassword())) return;
    await api.call("POST /admin/claim", { body: { code } });
    await refreshMe();
    toast(words.done);
  });
  if (!code) {
    return (
      <Notice title={t(words.refusedTitle)} text={t(words.refused)}>
        {account ? undefined : <Button onClick={requireLogin}>{t(words.logIn)}</Button>}
      </Notice>
    );
  }
  return (
    <Notice title={t(words.title)} text={t(account ? words.as(account.name) : words.needsAccount)}>
      <Button variant="primary" size="large" busy={busy} onClick={() => claim()}>
        {t(words.action)}
      </Button>
    </Notice>
  );
}
