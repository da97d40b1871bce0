import { limits, visitorsMayLook } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { Redirect } from "wouter";
import { navigate, useLocationProperty } from "wouter/use-browser-location";
import { Form } from "../hall/index.ts";
import { api, heldInvitation, requireLogin, useApi, useSession } from "../session/index.ts";
import { Empty, ErrorState, errorText, Field, LinkButton, Loading, Page, Panel, useT } from "../ui/index.ts";
import styles from "./groups.module.css";
import { strings } from "./strings.ts";
import { useOwnGroups } from "./use-groups.ts";

const words = strings.join;

function CodeForm(): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState("");
  // A whole link may be pasted.
  const code = typed
    .replace(/^.*#/, "")
    .normalize("NFKC")
    .replace(/[^a-z\d]/gi, "");
  return (
    <Form action={words.next} submit={async () => navigate(`/join#${code}`)}>
      <Field
        label={t(words.code)}
        hint={t(words.codeHint)}
        autoFocus
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        value={typed}
        onChange={setTyped}
      />
    </Form>
  );
}

function Doorstep({ code }: { code: string }): ReactNode {
  const t = useT();
  const { account, hall } = useSession();
  const [alias, setAlias] = useState("");
  const mayLook = account !== null || (hall !== null && visitorsMayLook(hall));
  const { data: group, error, reload } = useApi(mayLook ? "POST /groups/preview" : null, { body: { code } });
  const own = useOwnGroups();
  useEffect(() => {
    heldInvitation.set(code);
    return () => heldInvitation.set("");
  }, [code]);

  async function join(): Promise<void> {
    if (!(await requireLogin())) return;
    const { id, waiting } = await api.call("POST /groups/join", { body: { code, alias } });
    if (waiting) own.reload();
    else navigate(`/groups/${id}`, { replace: true });
  }

  if (group && own.data?.groups.some(({ id }) => id === group.id))
    return <Redirect href={`/groups/${group.id}`} replace />;
  if (error?.code === "not_found" || error?.code === "invalid_request")
    return (
      <Empty title={t(errorText(error))}>
        <LinkButton href="/join">{t(words.another)}</LinkButton>
      </Empty>
    );
  if (error) return <ErrorState error={error} onRetry={reload} />;
  if (!hall || (mayLook && !group)) return <Loading />;
  if (own.data?.asked.some(({ id }) => id === group?.id)) return <Empty title={t(words.asked)} />;
  return (
    <Form action={group?.approval ? words.ask : words.join} submit={join}>
      {group ? (
        <div>
          <p className={styles.name}>
            <bdi>{group.name}</bdi>
          </p>
          <p className="dim">{t(strings.kinds[group.kind])}</p>
        </div>
      ) : (
        <p>{t(words.invited)}</p>
      )}
      <Field
        label={t(strings.alias)}
        hint={t(group?.kind === "class" ? words.classHint : words.aliasHint)}
        autoComplete="off"
        maxLength={limits.group.alias}
        value={alias}
        onChange={setAlias}
      />
    </Form>
  );
}

/** The code is in the address's fragment, which reaches no log. */
export default function JoinPage(): ReactNode {
  const t = useT();
  const code = useLocationProperty(() => location.hash.slice(1));
  return (
    <Page narrow title={t(words.title)}>
      <Panel>{code ? <Doorstep key={code} code={code} /> : <CodeForm />}</Panel>
    </Page>
  );
}
