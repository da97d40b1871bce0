import { type Member, nameProblem, Refusal, type Text, tidyName, type UserRef } from "@taoyuan/protocol";
import { type FormEvent, type ReactNode, useState } from "react";
import { api, useLoad, useSession } from "../session/index.ts";
import {
  Button,
  confirm,
  copyText,
  Dialog,
  errorText,
  Field,
  Loaded,
  Row,
  Select,
  Stack,
  toast,
  useAction,
  useT,
} from "../ui/index.ts";
import styles from "./admin.module.css";
import { MemberFacts } from "./member-parts.tsx";
import { duration } from "./sentences.ts";
import { strings } from "./strings.ts";

type Acting = { member: Member; onChange(member: Member): void };

const words = strings.members;
const MUTE_MINUTES = [10, 60, 24 * 60, 7 * 24 * 60, 365 * 24 * 60];

/** The hall lists accounts by name, and an old message may bear an old one. */
async function findMember(id: string): Promise<Member> {
  const { name } = await api.call("GET /users/:id", { params: { id } });
  for (let page = 1; ; page++) {
    const { users, more } = await api.call("GET /admin/users", { query: { name, page } });
    const member = users.find((each) => each.id === id);
    if (member) return member;
    if (!more) throw new Refusal("not_found");
  }
}

function Mute({ member: { id, mutedUntil }, onChange }: Acting): ReactNode {
  const t = useT();
  const [minutes, setMinutes] = useState(60);
  const [mute, busy] = useAction(async () => {
    const body = { minutes: mutedUntil ? 0 : minutes };
    onChange(await api.call("POST /admin/users/:id/mute", { params: { id }, body }));
  });
  return (
    <div className={styles.deed}>
      <Select
        label={t(words.muteFor)}
        disabled={mutedUntil !== null}
        value={minutes}
        options={MUTE_MINUTES.map((value) => ({ value, label: t(duration(value)) }))}
        onChange={setMinutes}
      />
      <Button busy={busy} onClick={() => mute()}>
        {t(mutedUntil ? words.unmute : words.mute)}
      </Button>
    </div>
  );
}

function Rename({ member, onChange }: Acting): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState(member.name);
  const [problem, setProblem] = useState<Text | null>(null);
  const name = tidyName(typed);
  const [rename, busy] = useAction(async () => {
    const fault = nameProblem(name);
    setProblem(fault);
    if (fault || name === member.name) return;
    const question = { title: words.askRename, body: words.renameMeans(member.name, name), action: words.rename };
    if (!(await confirm(question))) return;
    await api
      .call("POST /admin/users/:id/rename", { params: { id: member.id }, body: { name } })
      .then(onChange, (error) => setProblem(errorText(error)));
  });
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    rename();
  };
  return (
    <form className={styles.deed} onSubmit={onSubmit}>
      <Field label={t(words.name)} autoComplete="off" error={problem && t(problem)} value={typed} onChange={setTyped} />
      <Button type="submit" busy={busy}>
        {t(words.rename)}
      </Button>
    </form>
  );
}

function ResetLink({ id }: { id: string }): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const [link, setLink] = useState<string | null>(null);
  const [make, busy] = useAction(async () => {
    const { path } = await api.call("POST /admin/users/:id/reset-link", { params: { id } });
    setLink((hall?.publicUrl ?? location.origin).replace(/\/$/, "") + path);
  });
  if (link === null) {
    return (
      <Button busy={busy} onClick={() => make()}>
        {t(words.reset)}
      </Button>
    );
  }
  return (
    <Stack gap={6}>
      <div className={styles.deed}>
        <Field label={t(words.resetLink)} readOnly autoFocus value={link} onFocus={({ target }) => target.select()} />
        <Button onClick={() => copyText(link)}>{t(words.copy)}</Button>
      </div>
      <small className="dim">{t(words.resetMeans)}</small>
    </Stack>
  );
}

function ShowOut({ member: { id, name, banned, admin }, onChange }: Acting): ReactNode {
  const t = useT();
  const [kick, kicking] = useAction(async () => {
    if (!(await confirm({ title: words.askKick, body: words.kickMeans(name), action: words.kick }))) return;
    onChange(await api.call("POST /admin/users/:id/kick", { params: { id } }));
    toast(words.kicked(name));
  });
  const [ban, banning] = useAction(async () => {
    if (!banned && !(await confirm({ title: words.askBan, body: words.banMeans(name), action: words.ban }))) return;
    onChange(await api.call("POST /admin/users/:id/ban", { params: { id }, body: { banned: !banned } }));
  });
  return (
    <Row justify="flex-end" className={styles.showOut}>
      {!banned && (
        <Button variant="danger" busy={kicking} onClick={() => kick()}>
          {t(words.kick)}
        </Button>
      )}
      {(banned || !admin) && (
        <Button variant={banned ? "secondary" : "danger"} busy={banning} onClick={() => ban()}>
          {t(banned ? words.unban : words.ban)}
        </Button>
      )}
    </Row>
  );
}

/** All that an admin can do to one account. */
export default function MemberDialog({ id, name, onClose }: UserRef & { onClose(): void }): ReactNode {
  const { account } = useSession();
  const loaded = useLoad(id, () => findMember(id));
  return (
    <Dialog title={<bdi className={styles.memberName}>{loaded.data?.name ?? name}</bdi>} onClose={onClose}>
      <Loaded from={loaded}>
        {(member) => (
          <Stack>
            <MemberFacts member={member} />
            <Mute member={member} onChange={loaded.set} />
            <Rename member={member} onChange={loaded.set} />
            <ResetLink id={id} />
            {id !== account?.id && <ShowOut member={member} onChange={loaded.set} />}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
