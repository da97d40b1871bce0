import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { api, logIn } from "../../session/index.ts";
import { Page, Panel, toast, useT } from "../../ui/index.ts";
import { NotFound } from "../frame/not-found.tsx";
import styles from "./account.module.css";
import { NewPasswordForm } from "./form.tsx";
import { strings } from "./strings.ts";

/** /reset#code. The code sits in the fragment, which reaches no log. */
export default function ResetPage(): ReactNode {
  const t = useT();
  const [, navigate] = useLocation();
  const code = location.hash.slice(1);
  const save = async (password: string): Promise<void> => {
    await logIn((await api.call("POST /auth/reset", { body: { code, password } })).token);
    toast(strings.passwordSet);
    navigate("/", { replace: true });
  };
  if (!code) return <NotFound />;
  return (
    <Page title={t(strings.resetTitle)} className={styles.reset}>
      <Panel>
        <NewPasswordForm save={save} />
      </Panel>
    </Page>
  );
}
