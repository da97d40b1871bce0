import type { Text, UserRef } from "@taoyuan/protocol";
import { type FormEvent, type ReactNode, useState } from "react";
import { UserMenu } from "../hall/index.ts";
import { api, useSession } from "../session/index.ts";
import { Button, errorText, Field, useAction, useT } from "../ui/index.ts";
import styles from "./friends.module.css";
import { NextStep } from "./next-step.tsx";
import { PersonRow } from "./person-row.tsx";
import { Standing } from "./standing.tsx";
import { strings } from "./strings.ts";

/** Well over the longest name, so that the hall and not the field says that nobody has it. */
const LONGEST_TYPED = 100;

export function Finder(): ReactNode {
  const t = useT();
  const { account } = useSession();
  const [name, setName] = useState("");
  const [{ user, problem }, setOutcome] = useState<{ user?: UserRef; problem?: Text }>({});
  const [find, busy] = useAction(async () => {
    try {
      const [found] = (await api.call("GET /users", { query: { name: name.trim() } })).users;
      if (!found) setOutcome({ problem: strings.nobody });
      else setOutcome(found.id === account?.id ? { problem: strings.you } : { user: found });
    } catch (error) {
      setOutcome({ problem: errorText(error) });
    }
  });
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    if (name.trim()) find();
  };
  return (
    <div>
      <form className={styles.finder} onSubmit={onSubmit}>
        <Field
          label={t(strings.findLabel)}
          hideLabel
          placeholder={t(strings.findPlaceholder)}
          autoComplete="off"
          autoCapitalize="none"
          enterKeyHint="search"
          maxLength={LONGEST_TYPED}
          value={name}
          error={problem && t(problem)}
          onChange={(typed) => {
            setName(typed);
            setOutcome({});
          }}
        />
        <Button type="submit" busy={busy}>
          {t(strings.find)}
        </Button>
      </form>
      <div aria-live="polite">
        {user && (
          <ul className={styles.found}>
            <PersonRow user={user} href={`/users/${user.id}`} note={<Standing id={user.id} />}>
              <NextStep user={user} size="small" />
              <UserMenu user={user} />
            </PersonRow>
          </ul>
        )}
      </div>
    </div>
  );
}
