import type { GroupDoor, Refusal } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { publicLink, UserName } from "../hall/index.ts";
import { InvitationPanel } from "../hall/panels.ts";
import { api, useSession } from "../session/index.ts";
import { Button, confirm, copyText, formatTime, Panel, Row, Stack, Switch, useAction, useT } from "../ui/index.ts";
import { Entry } from "./entry.tsx";
import styles from "./groups.module.css";
import { strings } from "./strings.ts";

const words = strings.door;

type DoorProps = { id: string; door: GroupDoor };

export function Invite({ id, door: { code, approval, invites } }: DoorProps): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const params = { id };
  const spaced = code.replace(/^.{5}/, "$&-");
  const [replace, replacing] = useAction(async () => {
    if (await confirm({ title: words.askReplace, body: words.replaceMeans, action: words.replace }))
      await api.call("POST /groups/:id/code", { params });
  });
  const [setApproval] = useAction((on: boolean) => api.call("PATCH /groups/:id", { params, body: { approval: on } }));
  return (
    <InvitationPanel
      title={t(words.invite)}
      link={publicLink(`/join#${code}`, hall?.publicUrl ?? null, location.origin)}
    >
      <Stack gap={8} className={styles.door}>
        <Row>
          <code className={styles.code}>{spaced}</code>
          <Button size="small" onClick={() => copyText(spaced)}>
            {t(words.copyCode)}
          </Button>
          <Button variant="quiet" size="small" busy={replacing} onClick={() => replace()}>
            {t(words.replace)}
          </Button>
        </Row>
        {hall?.registration === "invitation" && (
          <small className="dim">{t(invites ? words.invites : words.needsInvitation)}</small>
        )}
        <Switch
          label={t(strings.charter.approval)}
          hint={t(strings.charter.approvalHint)}
          checked={approval}
          onChange={setApproval}
        />
      </Stack>
    </InvitationPanel>
  );
}

function Request({ id, request }: { id: string; request: GroupDoor["requests"][number] }): ReactNode {
  const t = useT();
  const params = { id, user: request.id };
  const [approve, approving] = useAction(() => api.call("PUT /groups/:id/requests/:user", { params }));
  const [decline, declining] = useAction(() => api.call("DELETE /groups/:id/requests/:user", { params }));
  const name = request.alias ?? request.name;
  const note = [request.alias && request.name, t(formatTime(request.at))].filter(Boolean).join(" · ");
  return (
    <li className={styles.entry}>
      <Entry name={name} title={<UserName user={{ ...request, name }} />} note={note}>
        <Button size="small" busy={approving} onClick={() => approve()}>
          {t(words.approve)}
        </Button>
        <Button variant="quiet" size="small" busy={declining} onClick={() => decline()}>
          {t(words.decline)}
        </Button>
      </Entry>
    </li>
  );
}

export function Requests({ id, door: { requests } }: DoorProps): ReactNode {
  const t = useT();
  const [approveAll, approving] = useAction(async () => {
    for (const { id: user } of requests) {
      await api.call("PUT /groups/:id/requests/:user", { params: { id, user } }).catch((refusal: Refusal) => {
        if (refusal.code !== "not_found") throw refusal; // unless it was taken back meanwhile
      });
    }
  });
  if (requests.length === 0) return null;
  const all = requests.length > 1 && (
    <Button size="small" busy={approving} onClick={() => approveAll()}>
      {t(words.approveAll)}
    </Button>
  );
  return (
    <Panel title={t(words.requests)} actions={all}>
      <ul className={styles.list} aria-label={t(words.requests)}>
        {requests.map((request) => (
          <Request key={request.id} {...{ id, request }} />
        ))}
      </ul>
    </Panel>
  );
}

export function Removed({ id, door: { removed } }: DoorProps): ReactNode {
  const t = useT();
  const [readmit] = useAction((user: string) =>
    api.call("DELETE /groups/:id/removals/:user", { params: { id, user } }),
  );
  if (removed.length === 0) return null;
  return (
    <Panel title={t(words.removed)}>
      <ul className={styles.list} aria-label={t(words.removed)}>
        {removed.map((user) => (
          <li key={user.id} className={styles.entry}>
            <Entry name={user.name} title={<UserName user={user} />}>
              <Button size="small" onClick={() => readmit(user.id)}>
                {t(words.readmit)}
              </Button>
            </Entry>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
