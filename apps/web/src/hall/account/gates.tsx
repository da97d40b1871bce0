import { type ReactNode, useEffect } from "react";
import { api, gate, logIn, useSession } from "../../session/index.ts";
import { Dialog, toast, useStore, useT } from "../../ui/index.ts";
import { NewPasswordForm } from "./form.tsx";
import { LoginDialog } from "./login-dialog.tsx";
import { strings } from "./strings.ts";

async function setPassword(password: string): Promise<void> {
  await logIn((await api.call("POST /me/password", { body: { password } })).token);
  toast(strings.passwordSet);
}

/** The dialogs behind `requireLogin` and `requirePassword`. They also close when another tab does the job. */
export function Gates(): ReactNode {
  const t = useT();
  const open = useStore(gate);
  const { account, state } = useSession();
  const passed = state === "online" && account !== null && (open?.needs === "login" || !account.guest);

  useEffect(() => {
    if (passed) open?.finish(true);
  }, [open, passed]);

  if (!open) return null;
  const onClose = (): void => open.finish(false);
  if (!account || open.needs === "login") return <LoginDialog guests={open.needs === "login"} onClose={onClose} />;
  return (
    <Dialog title={t(strings.setPassword)} onClose={onClose}>
      <NewPasswordForm save={setPassword}>
        <p className="dim">{t(strings.setPasswordWhy)}</p>
      </NewPasswordForm>
    </Dialog>
  );
}
