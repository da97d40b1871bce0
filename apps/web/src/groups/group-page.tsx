import type { Group } from "@taoyuan/protocol";
import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import { useParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { Aliases, ChatPanel, Notice, useChat } from "../hall/index.ts";
import { DuelFilters, DuelStandings } from "../hall/panels.ts";
import { Seasons } from "../seasons/seasons.tsx";
import { type Resource, usePush } from "../session/index.ts";
import {
  Badge,
  Button,
  LinkButton,
  Loaded,
  Loading,
  Page,
  Panel,
  Row,
  Stack,
  Tabs,
  useMediaQuery,
  useT,
} from "../ui/index.ts";
import { SettingsDialog } from "./charter-dialogs.tsx";
import { Events } from "./events.tsx";
import styles from "./groups.module.css";
import { Members } from "./members.tsx";
import { NoticeBoard, NoticeDialog } from "./notice.tsx";
import { strings } from "./strings.ts";
import { Tables } from "./tables.tsx";
import { useGroup } from "./use-groups.ts";

const words = strings.page;
const Homework = lazy(() => import("../classes/homework.tsx"));
const TABS = ["homework", "tables", "chat", "events", "standings", "members"] as const;

function Standings({ group }: { group: Group }): ReactNode {
  const t = useT();
  return (
    <Stack>
      <Seasons group={group.id} inCharge={group.role !== "member"} />
      <Panel title={t(words.ratings)}>
        <Row>
          <DuelFilters group={group.id} />
        </Row>
        <DuelStandings group={group.id} />
      </Panel>
    </Stack>
  );
}

function Inside({ group, loaded }: { group: Group; loaded: Resource<Group> }): ReactNode {
  const t = useT();
  const { id, name, kind, role, members, door } = group;
  const [dialog, setDialog] = useState<"settings" | "notice" | null>(null);
  const aliases = useMemo(() => new Map(members.map((member) => [member.id, member.alias])), [members]);
  // On a narrow screen the chat is a tab, and otherwise always in sight.
  const narrow = useMediaQuery("(max-width: 860px)");
  const wanted = useParams().tab;
  // A club has homework only if a program set it, or it was a class, and then an assignment's page leads here.
  const hasHomework = kind === "class" || wanted === "homework";
  const tabs = TABS.filter((each) => (narrow || each !== "chat") && (hasHomework || each !== "homework"));
  const tab = tabs.find((each) => each === wanted) ?? (kind === "class" ? "homework" : "tables");
  const chat = useChat(`group:${id}`);
  const [unread, setUnread] = useState(0);
  usePush("chat.message", ({ channel }) => channel === chat.channel && setUnread((count) => count + 1));
  if (unread && (tab === "chat" || !narrow)) setUnread(0);

  const chatPanel = (
    <Panel title={!narrow && t(words.tabs.chat)} className={styles.chat}>
      <ChatPanel chat={chat} />
    </Panel>
  );
  const screens = {
    homework: (
      <Stack>
        <NoticeBoard group={group} />
        <Suspense fallback={<Loading />}>
          <Homework group={id} inCharge={role !== "member"} />
        </Suspense>
      </Stack>
    ),
    tables: (
      <Stack>
        <NoticeBoard group={group} />
        <Tables group={id} />
      </Stack>
    ),
    chat: chatPanel,
    events: <Events group={group} />,
    standings: <Standings group={group} />,
    members: <Members group={group} loaded={loaded} />,
  };
  const counts: Partial<Record<typeof tab, number>> = { chat: unread, members: door?.requests.length };
  const options = tabs.map((value) => ({
    value,
    label: (
      <>
        {t(words.tabs[value])} <Badge count={counts[value] ?? 0} />
      </>
    ),
  }));
  const actions = door && (
    <>
      <LinkButton size="small" href={`/groups/${id}/members`}>
        {t(words.invite)}
      </LinkButton>
      <Button size="small" onClick={() => setDialog("notice")}>
        {t(strings.notice.title)}
      </Button>
      {role === "owner" && (
        <Button size="small" onClick={() => setDialog("settings")}>
          {t(strings.charter.settings)}
        </Button>
      )}
    </>
  );
  const subtitle = [strings.kinds[kind], strings.size(members.length)].map(t).join(" · ");
  return (
    <Aliases value={aliases}>
      <Page title={name} className={styles.group} {...{ subtitle, actions }}>
        <div className={styles.columns}>
          <div>
            <Tabs
              label={t(words.sections)}
              value={tab}
              options={options}
              onChange={(next) => navigate(`/groups/${id}/${next}`, { replace: true })}
            >
              {screens[tab]}
            </Tabs>
          </div>
          {!narrow && chatPanel}
        </div>
        {dialog === "settings" && role === "owner" && <SettingsDialog group={group} onClose={() => setDialog(null)} />}
        {dialog === "notice" && door && <NoticeDialog group={group} onClose={() => setDialog(null)} />}
      </Page>
    </Aliases>
  );
}

export default function GroupPage(): ReactNode {
  const t = useT();
  const { id = "" } = useParams();
  const loaded = useGroup(id);
  if (loaded.error?.code === "not_found" || loaded.error?.code === "invalid_request")
    return (
      <Notice title={t(words.goneTitle)} text={t(words.gone)}>
        <LinkButton href="/groups">{t(words.mine)}</LinkButton>
      </Notice>
    );
  return <Loaded from={loaded}>{(group) => <Inside key={id} {...{ group, loaded }} />}</Loaded>;
}
