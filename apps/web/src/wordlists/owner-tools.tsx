import type { ListSummary } from "@taoyuan/protocol/wordlists";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { invitationLink } from "../hall/room/invitation-link.ts";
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

function ShareLink({ id }: { id: string }): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const reachable = invitationLink(id, hall?.publicUrl ?? null, location.origin);
  const link = new URL(`../wordlists/${id}`, reachable ?? location.origin).href;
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

/** Share, rename and delete. */
export function OwnerTools({ list, onChange }: { list: ListSummary; onChange(list: ListSummary): void }): ReactNode {
  const t = useT();
  const [renaming, setRenaming] = useState(false);
  const params = { id: list.id };
  const change = async (body: { name?: string; shared?: boolean }): Promise<void> => {
    onChange(await api.call("PATCH /wordlists/:id", { params, body }));
    setRenaming(false);
  };
  const [unsaved, share] = useChanges<Pick<ListSummary, "shared">>(change);
  const [remove, removing] = useAction(async () => {
    if (!(await confirm({ title: strings.removeAsk, body: strings.removeBody, action: strings.remove }))) return;
    await api.call("DELETE /wordlists/:id", { params });
    navigate("/wordlists", { replace: true });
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
        hint={t(strings.shareHint)}
        checked={unsaved.shared ?? list.shared}
        onChange={(shared) => share({ shared }).catch(showError)}
      />
      {list.shared && <ShareLink id={list.id} />}
      {renaming && (
        <Dialog title={t(strings.rename)} onClose={close}>
          <NameForm initial={list.name} leave={t(common.cancel)} onLeave={close} onSave={(name) => change({ name })} />
        </Dialog>
      )}
    </>
  );
}
