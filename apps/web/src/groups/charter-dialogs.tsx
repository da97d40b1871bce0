import { type Group, type GroupKind, limits } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { Form } from "../hall/index.ts";
import { api } from "../session/index.ts";
import { Button, confirm, Dialog, Field, Segmented, Stack, useAction, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

const words = strings.charter;
const KINDS: GroupKind[] = ["club", "class"];

type Charter = Pick<Group, "name" | "kind">;

function CharterFields({ charter, onChange }: { charter: Charter; onChange(charter: Charter): void }): ReactNode {
  const t = useT();
  return (
    <>
      <Field
        label={t(words.name)}
        autoFocus
        autoComplete="off"
        maxLength={limits.group.name}
        value={charter.name}
        onChange={(name) => onChange({ ...charter, name })}
      />
      <Segmented
        label={t(words.kind)}
        hint={t(words.kindHint)}
        value={charter.kind}
        options={KINDS.map((value) => ({ value, label: t(strings.kinds[value]) }))}
        onChange={(kind) => onChange({ ...charter, kind })}
      />
    </>
  );
}

export function FoundDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const [charter, setCharter] = useState<Charter>({ name: "", kind: "club" });
  async function found(): Promise<void> {
    navigate(`/groups/${(await api.call("POST /groups", { body: charter })).id}/members`);
  }
  return (
    <Dialog title={t(strings.list.found)} onClose={onClose}>
      <Form action={words.found} submit={found}>
        <CharterFields charter={charter} onChange={setCharter} />
      </Form>
    </Dialog>
  );
}

/** For the owner. */
export function SettingsDialog({ group: { id, name, kind }, onClose }: { group: Group; onClose(): void }): ReactNode {
  const t = useT();
  const [charter, setCharter] = useState<Charter>({ name, kind });
  const [close, closing] = useAction(async () => {
    if (!(await confirm({ title: words.askClose(name), body: words.closeMeans, action: words.close }))) return;
    await api.call("DELETE /groups/:id", { params: { id } });
    navigate("/groups", { replace: true });
  });
  const save = (): Promise<void> => api.call("PATCH /groups/:id", { params: { id }, body: charter }).then(onClose);
  return (
    <Dialog title={t(words.settings)} onClose={onClose}>
      <Stack>
        <Form action={strings.save} submit={save}>
          <CharterFields charter={charter} onChange={setCharter} />
        </Form>
        <Button variant="danger" busy={closing} onClick={() => close()}>
          {t(words.close)}
        </Button>
      </Stack>
    </Dialog>
  );
}
