import type { Text } from "@taoyuan/protocol";
import type { ListSummary } from "@taoyuan/protocol/wordlists";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { publicLink } from "../hall/room/invitation-link.ts";
import { api, useChanges, useSession } from "../session/index.ts";
import {
  Button,
  common,
  confirm,
  copyText,
  Dialog,
  Field,
  Row,
  Switch,
  showError,
  useAction,
  useT,
} from "../ui/index.ts";
import { NameForm } from "./name-form.tsx";
import { strings } from "./strings.ts";

function ShareLink({ path }: { path: string }): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const reachable = publicLink(path, hall?.publicUrl ?? null, location.origin);
  const link = reachable ?? location.origin + path;
  return (
    <>
      <Field
        label={t(strings.link)}
        hideLabel
        hint={reachable ? undefined : t(strings.localOnly)}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Button onClick={() => copyText(link)}>{t(strings.copyLink)}</Button>
    </>
  );
}

type Changes = { name?: string; shared?: boolean };

interface ControlsProps {
  owned: { name: string; shared: boolean };
  /** Of its page. */
  path: string;
  texts: Record<"name" | "shareHint" | "removeAsk", Text>;
  onChange(changes: Changes): Promise<void>;
  onRemove(): Promise<void>;
}

/** Share, rename and delete: a word list, or a pasted text. */
export function OwnerControls({ owned, path, texts, onChange, onRemove }: ControlsProps): ReactNode {
  const t = useT();
  const [renaming, setRenaming] = useState(false);
  const change = async (changes: Changes): Promise<void> => {
    await onChange(changes);
    setRenaming(false);
  };
  const [unsaved, share] = useChanges<{ shared: boolean }>(change);
  const [remove, removing] = useAction(async () => {
    if (await confirm({ title: texts.removeAsk, body: strings.removeBody, action: strings.remove })) await onRemove();
  });
  const close = (): void => setRenaming(false);
  return (
    <>
      <Row>
        <Button onClick={() => setRenaming(true)}>{t(strings.rename)}</Button>
        <Button variant="danger" busy={removing} onClick={() => remove()}>
          {t(strings.remove)}
        </Button>
      </Row>
      <Switch
        label={t(strings.share)}
        hint={t(texts.shareHint)}
        checked={unsaved.shared ?? owned.shared}
        onChange={(shared) => share({ shared }).catch(showError)}
      />
      {owned.shared && <ShareLink path={path} />}
      {renaming && (
        <Dialog title={t(strings.rename)} onClose={close}>
          <NameForm
            label={t(texts.name)}
            initial={owned.name}
            leave={t(common.cancel)}
            onLeave={close}
            onSave={(name) => change({ name })}
          />
        </Dialog>
      )}
    </>
  );
}

export function OwnerTools({ list, onChange }: { list: ListSummary; onChange(list: ListSummary): void }): ReactNode {
  const params = { id: list.id };
  const change = async (body: Changes): Promise<void> =>
    onChange(await api.call("PATCH /wordlists/:id", { params, body }));
  const remove = async (): Promise<void> => {
    await api.call("DELETE /wordlists/:id", { params });
    navigate("/wordlists", { replace: true });
  };
  return (
    <OwnerControls owned={list} path={`/wordlists/${list.id}`} texts={strings} onChange={change} onRemove={remove} />
  );
}
