import { Refusal } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { Form } from "../hall/index.ts";
import { api, logIn, useSession } from "../session/index.ts";
import { Loading, Page, Panel, useT } from "../ui/index.ts";
import styles from "./classes.module.css";
import { strings } from "./strings.ts";

const words = strings.slips;

/** /slip#password:name, where a slip's QR code leads. The fragment reaches no log. */
export default function SlipPage(): ReactNode {
  const t = useT();
  const { account, hall } = useSession();
  const [password = "", encoded = ""] = location.hash.slice(1).split(":");
  const name = new URLSearchParams(`name=${encoded}`).get("name");
  if (!hall) return <Loading />;
  if (!name || account?.name === name) return <Redirect to="/" replace />;

  // It waits for a press, since a link alone mustn't put someone into a stranger's account.
  const submit = async (): Promise<void> => {
    const { token } = await api.call("POST /auth/login", { body: { name, password } }).catch((refusal: Refusal) => {
      throw refusal.code === "bad_credentials" ? new Refusal(refusal.code, words.stale) : refusal;
    });
    await logIn(token);
    navigate("/", { replace: true });
  };
  return (
    <Page narrow title={t(words.logInAs(name))} className={styles.named}>
      <Panel>
        <Form action={words.logIn} submit={submit}>
          {account?.guest && <p role="alert">{t(words.leavesGuest(account.name))}</p>}
        </Form>
      </Panel>
    </Page>
  );
}
