import { type Group, type GroupMember, type GroupRole, limits } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { Form } from "../hall/index.ts";
import { api, useSession } from "../session/index.ts";
import { Button, confirm, Dialog, Field, Stack, useAction, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

const words = strings.members;

type MemberDialogProps = { group: Group; member: GroupMember; onClose(): void };

/** One's own alias, or all that the viewer may do about someone else. */
export function MemberDialog({ group, member, onClose }: MemberDialogProps): ReactNode {
  const t = useT();
  const own = member.id === useSession().account?.id;
  const [alias, setAlias] = useState(member.alias ?? "");
  const params = { id: group.id, user: member.id };
  const name = member.alias ?? member.name;
  const change = (body: { alias?: string; role?: GroupRole }): Promise<void> =>
    api.call("PATCH /groups/:id/members/:user", { params, body }).then(onClose);

  const [setRole] = useAction((role: GroupRole) => change({ role }));
  const [passOn] = useAction(async () => {
    if (await confirm({ title: words.askPassOn(name), body: words.passOnMeans, action: words.passOn }))
      await change({ role: "owner" });
  });
  const [remove] = useAction(async () => {
    if (await confirm({ title: words.askRemove(name), body: words.removeMeans, action: words.remove }))
      await api.call("DELETE /groups/:id/members/:user", { params }).then(onClose);
  });

  const leads = member.role === "leader";
  return (
    <Dialog title={<bdi>{member.name}</bdi>} onClose={onClose}>
      <Stack gap={8}>
        <Form action={strings.save} submit={() => change({ alias })}>
          <Field
            label={t(strings.alias)}
            hint={group.kind === "class" && t(strings.charter.kindHint)}
            autoComplete="off"
            maxLength={limits.group.alias}
            value={alias}
            onChange={setAlias}
          />
        </Form>
        {!own && group.role === "owner" && (
          <>
            <Button onClick={() => setRole(leads ? "member" : "leader")}>
              {t(leads ? words.demote : words.promote)}
            </Button>
            <Button onClick={() => passOn()}>{t(words.passOn)}</Button>
          </>
        )}
        {!own && (
          <Button variant="danger" onClick={() => remove()}>
            {t(words.remove)}
          </Button>
        )}
      </Stack>
    </Dialog>
  );
}
