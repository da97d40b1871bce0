import { limits, nameProblem, passwordProblem, type Session, tidyName } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { api, heldInvitation, logIn, useSession } from "../../session/index.ts";
import { createSavedStore, Dialog, Field, Tabs, useT } from "../../ui/index.ts";
import { check, Form, PasswordField } from "./form.tsx";
import { strings } from "./strings.ts";

type Way = "guest" | "register" | "login";
type Typed = { name: string; password: string; invitation: string };

/** Someone who has used a password on this device most likely wants to log in. */
const hasAccount = createSavedStore("hasAccount", false);

function enter(way: Way, { name, password, invitation: code }: Typed): Promise<Session> {
  if (way === "login") return api.call("POST /auth/login", { body: { name, password } });
  const invitation = code || undefined;
  check(nameProblem(tidyName(name)));
  if (way === "guest") return api.call("POST /auth/guest", { body: { name, invitation } });
  check(passwordProblem(password));
  return api.call("POST /auth/register", { body: { name, password, invitation } });
}

export function LoginDialog({ guests, onClose }: { guests: boolean; onClose(): void }): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const [chosen, setChosen] = useState<Way | null>(hasAccount.get() ? "login" : null);
  const [typed, setTyped] = useState<Typed>({ name: "", password: "", invitation: heldInvitation.get() });
  const bind = (field: keyof Typed): { value: string; onChange(value: string): void } => ({
    value: typed[field],
    onChange: (value) => setTyped((old) => ({ ...old, [field]: value })),
  });

  const closed = hall?.registration === "closed";
  const ways: Way[] = closed
    ? ["login"]
    : guests && hall?.guests
      ? ["guest", "register", "login"]
      : ["register", "login"];
  const way = ways.find((each) => each === chosen) ?? ways[0] ?? "login";

  const submit = async (): Promise<void> => {
    const { token } = await enter(way, typed);
    if (way !== "guest") hasAccount.set(true);
    await logIn(token);
  };

  return (
    <Dialog title={t(strings.welcome)} onClose={onClose}>
      <Tabs
        label={t(strings.ways)}
        value={way}
        options={ways.map((value) => ({ value, label: t(strings.tabs[value]) }))}
        onChange={(next) => setChosen(next)}
      >
        <Form action={strings.submit[way]} submit={submit}>
          {closed && <p className="dim">{t(strings.closed)}</p>}
          {way === "guest" && <p className="dim">{t(strings.guestHint)}</p>}
          <Field
            label={t(strings.name)}
            name="username"
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            autoFocus
            hint={way !== "login" && t(strings.nameHint(limits.name.min, limits.name.max))}
            {...bind("name")}
          />
          {way !== "guest" && (
            <PasswordField label={strings.password} isNew={way === "register"} {...bind("password")} />
          )}
          {way !== "login" && hall?.registration === "invitation" && (
            <Field
              label={t(strings.invitation)}
              hint={t(strings.invitationHint)}
              autoComplete="off"
              autoCapitalize="none"
              {...bind("invitation")}
            />
          )}
        </Form>
      </Tabs>
    </Dialog>
  );
}
