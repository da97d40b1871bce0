import { limits, passwordProblem, Refusal, type Text } from "@taoyuan/protocol";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button, errorText, Field, IconButton, Stack, useT } from "../../ui/index.ts";
import styles from "./account.module.css";
import { strings } from "./strings.ts";

/** Turns a problem found on this side into the refusal that the hall would send. */
export function check(problem: Text | null): void {
  if (problem) throw new Refusal("invalid_request", problem);
}

/** A form that shows why it was refused above its one button. */
export function Form({
  action,
  submit,
  children,
}: {
  action: Text;
  submit(): Promise<void>;
  children: ReactNode;
}): ReactNode {
  const t = useT();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Text | null>(null);
  const onSubmit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(null);
    await submit().catch((error) => setProblem(errorText(error)));
    setBusy(false);
  };
  return (
    <form onSubmit={onSubmit} noValidate>
      <Stack>
        {children}
        {problem && (
          <p role="alert" className={styles.problem}>
            {t(problem)}
          </p>
        )}
        <Button type="submit" variant="primary" size="large" busy={busy}>
          {t(action)}
        </Button>
      </Stack>
    </form>
  );
}

type PasswordFieldProps = {
  label: Text;
  isNew: boolean;
  autoFocus?: boolean;
  value: string;
  onChange(value: string): void;
};

export function PasswordField({ label, isNew, ...input }: PasswordFieldProps): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(false);
  return (
    <div className={styles.password}>
      <Field
        label={t(label)}
        name="password"
        type={shown ? "text" : "password"}
        autoComplete={isNew ? "new-password" : "current-password"}
        autoCapitalize="none"
        hint={t(isNew ? strings.passwordHint(limits.password.min) : strings.forgot)}
        {...input}
      />
      <IconButton glyph="eye" label={t(strings.reveal)} aria-pressed={shown} onClick={() => setShown(!shown)} />
    </div>
  );
}

export function NewPasswordForm({
  save,
  children,
}: {
  save(password: string): Promise<void>;
  children?: ReactNode;
}): ReactNode {
  const [password, setPassword] = useState("");
  const submit = async (): Promise<void> => {
    check(passwordProblem(password));
    await save(password);
  };
  return (
    <Form action={strings.save} submit={submit}>
      {children}
      <PasswordField label={strings.newPassword} isNew autoFocus value={password} onChange={setPassword} />
    </Form>
  );
}
