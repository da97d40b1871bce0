import type { MatchRecord } from "@taoyuan/protocol";
import { type ComponentProps, type ReactNode, useState } from "react";
import { publicLink } from "../../hall/index.ts";
import { api, useApi, useSession } from "../../session/index.ts";
import {
  Button,
  confirm,
  copyText,
  Dialog,
  Field,
  Glyph,
  Loaded,
  Stack,
  Switch,
  useAction,
  usePressGuard,
  useT,
} from "../../ui/index.ts";
import { strings } from "./strings.ts";

type ShareProps = {
  match: string;
  /** The step on show, counted from 1, at which the link may open. */
  step?: number;
  /** The key by which the viewer came. */
  heldKey?: string;
};

function Sharing({
  record,
  step,
  heldKey,
  onChange,
}: ShareProps & { record: MatchRecord; onChange(record: MatchRecord): void }): ReactNode {
  const t = useT();
  const { account, hall } = useSession();
  const [atStep, setAtStep] = useState(false);
  const params = { id: record.id };
  const played = record.players.some(({ id }) => id !== null && id === account?.id);
  const key = played ? record.key : heldKey;
  const guard = usePressGuard(key ?? record.id); // the buttons take each other's place
  const [share, sharing] = useAction(async () => {
    onChange({ ...record, key: (await api.call("PUT /matches/:id/key", { params })).key ?? undefined });
  });
  const [stop, stopping] = useAction(async () => {
    if (!(await confirm({ title: strings.askStop, body: strings.stopMeans, action: strings.stop }))) return;
    await api.call("DELETE /matches/:id/key", { params });
    onChange({ ...record, key: undefined });
  });

  if (record.private && record.group) return <p>{t(strings.playersOnly)}</p>;
  if (record.private && !key)
    return (
      <Stack {...guard.props}>
        <p>{t(played ? strings.privateMeans : strings.playersShare)}</p>
        {played && (
          <Button variant="primary" busy={sharing} onClick={() => share()}>
            {t(strings.makeLink)}
          </Button>
        )}
      </Stack>
    );

  const query = [record.private && `key=${key}`, atStep && `step=${step}`].filter(Boolean).join("&");
  const path = `/replay/${record.id}${query && `?${query}`}`;
  const reachable = publicLink(path, hall?.publicUrl ?? null, location.origin);
  const link = reachable ?? location.origin + path;
  return (
    <Stack {...guard.props}>
      <p>{t(record.group ? strings.groupMeans : record.private ? strings.sharedMeans : strings.publicMeans)}</p>
      {step !== undefined && step > 1 && (
        <Switch label={t(strings.atStep(step))} checked={atStep} onChange={setAtStep} />
      )}
      <Field
        label={t(strings.link)}
        hideLabel
        hint={!reachable && t(strings.localOnly)}
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Button variant="primary" onClick={() => copyText(link)}>
        <Glyph name="copy" />
        {t(strings.copyLink)}
      </Button>
      {record.private && played && (
        <Button variant="quiet" busy={stopping} onClick={() => stop()}>
          {t(strings.stop)}
        </Button>
      )}
    </Stack>
  );
}

/** It loads the match anew, since another player may have begun or ended the sharing. */
export function ShareDialog({ onClose, ...props }: ShareProps & { onClose(): void }): ReactNode {
  const t = useT();
  const loaded = useApi("GET /matches/:id", { params: { id: props.match }, query: { key: props.heldKey } });
  return (
    <Dialog title={t(strings.shareTitle)} onClose={onClose}>
      <Loaded from={loaded}>{(record) => <Sharing {...props} record={record} onChange={loaded.set} />}</Loaded>
    </Dialog>
  );
}

/** Offers a finished duel's replay as a link. */
export function ShareButton({
  match,
  ...look
}: { match: string } & Pick<ComponentProps<typeof Button>, "size" | "variant">): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {t(strings.share)}
      </Button>
      {open && <ShareDialog match={match} onClose={() => setOpen(false)} />}
    </>
  );
}
