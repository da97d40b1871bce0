import { type Account, passwordProblem, Refusal, tidyName } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { check, Form, PasswordField } from "../hall/index.ts";
import { api, forgetLogin, logIn } from "../session/index.ts";
import { Dialog, Field, toast, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

type DialogProps = { account: Account; onClose(): void };

/** The hall's own sentence speaks of a name too, and none was typed here. */
function blamePassword(refusal: Refusal): never {
  throw refusal.code === "bad_credentials" ? new Refusal(refusal.code, strings.wrongPassword) : refusal;
}

export function PasswordDialog({ account, onClose }: DialogProps): ReactNode {
  const t = useT();
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const submit = async (): Promise<void> => {
    check(passwordProblem(password));
    const { token } = await api.call("POST /me/password", { body: { current, password } }).catch(blamePassword);
    await logIn(token);
    toast(strings.changed);
    onClose();
  };
  return (
    <Dialog title={t(strings.changePassword)} onClose={onClose}>
      <Form action={strings.changePassword} submit={submit}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={account.name} />
        <PasswordField label={strings.current} isNew={false} autoFocus value={current} onChange={setCurrent} />
        <PasswordField label={strings.fresh} isNew value={password} onChange={setPassword} />
      </Form>
    </Dialog>
  );
}

/** Asks for the password; a guest, who has none, types their name. */
export function DeletionDialog({ account: { name, guest }, onClose }: DialogProps): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState("");
  const submit = async (): Promise<void> => {
    if (guest && tidyName(typed).toLowerCase() !== name.toLowerCase()) check(strings.wrongName);
    await api.call("POST /me/deletion", { body: { password: guest ? undefined : typed } }).catch(blamePassword);
    navigate("/", { replace: true });
    forgetLogin();
    toast(strings.removed);
  };
  return (
    <Dialog title={t(strings.askRemove)} onClose={onClose}>
      <Form action={strings.removeForGood} submit={submit}>
        <p>{t(strings.removeMeans)}</p>
        {guest ? (
          <Field label={t(strings.typeName(name))} autoComplete="off" autoFocus value={typed} onChange={setTyped} />
        ) : (
          <PasswordField label={strings.current} isNew={false} autoFocus value={typed} onChange={setTyped} />
        )}
      </Form>
    </Dialog>
  );
}
