import type { Group, GroupMember } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { AccountsPanel } from "../classes/accounts-panel.tsx";
import { UserMenu, UserName } from "../hall/index.ts";
import { api, type Resource, useRefresh, useSession } from "../session/index.ts";
import { Button, confirm, Panel, Row, SearchField, Stack, Tag, useAction, useT } from "../ui/index.ts";
import { Invite, Removed, Requests } from "./door.tsx";
import { Entry } from "./entry.tsx";
import styles from "./groups.module.css";
import { MemberDialog } from "./member-dialog.tsx";
import { strings } from "./strings.ts";

const words = strings.members;
const REFRESH_MS = 20_000;
const SEARCHED_FROM = 12;

function mayEdit({ role, kind }: Group, member: GroupMember, own: boolean): boolean {
  if (own) return kind === "club" || role !== "member" || !member.alias;
  return role === "owner" || (role === "leader" && member.role === "member");
}

function Roll({ group }: { group: Group }): ReactNode {
  const t = useT();
  const ownId = useSession().account?.id;
  const [search, setSearch] = useState("");
  const [editing, setEditing] = useState<string | null>(null);
  const sought = search.trim().toLowerCase();
  const found = group.members.filter(({ name, alias }) => `${name} ${alias ?? ""}`.toLowerCase().includes(sought));
  const edited = group.members.find(({ id }) => id === editing);

  const row = (member: GroupMember): ReactNode => {
    const { id, name, alias, role, online } = member;
    const own = id === ownId;
    const title = (
      <>
        <UserName user={member} />{" "}
        {role !== "member" && <Tag tone={role === "owner" ? "gold" : "jade"}>{t(strings.roles[role])}</Tag>}
      </>
    );
    const note = [alias && name, online && t(words.online)].filter(Boolean).join(" · ");
    return (
      <li key={id} className={styles.entry}>
        <Entry name={alias ?? name} {...{ title, note }}>
          {mayEdit(group, member, own) && (
            <Button
              size="small"
              aria-label={own ? undefined : t(words.manageOne(alias ?? name))}
              onClick={() => setEditing(id)}
            >
              {t(own ? words.myAlias : words.manage)}
            </Button>
          )}
          <UserMenu user={member} />
        </Entry>
      </li>
    );
  };
  return (
    <Panel title={t(strings.page.tabs.members)}>
      {(group.members.length >= SEARCHED_FROM || search) && (
        <SearchField label={t(words.search)} value={search} onChange={setSearch} />
      )}
      <ul className={styles.list} aria-label={t(strings.page.tabs.members)}>
        {found.map(row)}
      </ul>
      {edited && <MemberDialog group={group} member={edited} onClose={() => setEditing(null)} />}
    </Panel>
  );
}

export function Members({ group, loaded }: { group: Group; loaded: Resource<Group> }): ReactNode {
  const t = useT();
  const { id, name, role, door } = group;
  const user = useSession().account?.id ?? "";
  useRefresh(loaded, REFRESH_MS);
  const [leave, leaving] = useAction(async () => {
    const { askLeave, leaveMeans, leavingClassMeans, leave } = strings.page;
    const body = group.kind === "class" && role === "member" ? leavingClassMeans : leaveMeans;
    if (!(await confirm({ title: askLeave(name), body, action: leave }))) return;
    await api.call("DELETE /groups/:id/members/:user", { params: { id, user } });
    navigate("/groups", { replace: true });
  });
  return (
    <Stack>
      {door && <Requests {...{ id, door }} />}
      {door && group.kind === "class" && <AccountsPanel id={id} sheltered={door.sheltered} />}
      {door && <Invite {...{ id, door }} />}
      <Roll group={group} />
      {door && <Removed {...{ id, door }} />}
      {role !== "owner" && (
        <Row justify="flex-end">
          <Button variant="danger" size="small" busy={leaving} onClick={() => leave()}>
            {t(strings.page.leave)}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
