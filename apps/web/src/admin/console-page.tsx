import type { HallSettings } from "@taoyuan/protocol";
import { type ReactNode, useEffect } from "react";
import { useLocation, useParams } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { api, useApi, useChanges, usePush, useRefresh, useSession } from "../session/index.ts";
import { Badge, Loaded, Loading, Page, Tabs, useT } from "../ui/index.ts";
import { ActivityLog } from "./activity-log.tsx";
import styles from "./admin.module.css";
import { Claim } from "./claim.tsx";
import { Groups } from "./groups.tsx";
import { Members } from "./members.tsx";
import { Messages, Reports } from "./messages.tsx";
import { LiveOverview } from "./overview.tsx";
import type { Controls } from "./settings.ts";
import { strings } from "./strings.ts";
import { Switches } from "./switches.tsx";
import { LIVE_MS } from "./use-live.ts";

const TABS = ["overview", "reports", "accounts", "groups", "messages", "switches", "activity"] as const;

function Console(): ReactNode {
  const t = useT();
  const [, navigate] = useLocation();
  const params = useParams();
  const tab = TABS.find((each) => each === params.tab) ?? "overview";
  const overview = useApi("GET /admin/overview");
  const settings = useApi("GET /admin/settings");
  useRefresh(overview, LIVE_MS);
  usePush("hall.status", settings.reload);

  const [unsaved, change] = useChanges<HallSettings>(async (body) =>
    settings.set(await api.call("PATCH /admin/settings", { body })),
  );
  const withControls = (show: (controls: Controls) => ReactNode): ReactNode => (
    <Loaded from={settings}>{(data) => show({ settings: { ...data, ...unsaved }, change })}</Loaded>
  );
  const screens = {
    overview: withControls((controls) => (
      <Loaded from={overview}>{(data) => <LiveOverview overview={data} {...controls} />}</Loaded>
    )),
    reports: <Reports onChange={overview.reload} />,
    accounts: <Members />,
    groups: <Groups />,
    messages: <Messages />,
    switches: withControls((controls) => <Switches {...controls} />),
    activity: <ActivityLog />,
  };
  const options = TABS.map((value) => ({
    value,
    label: (
      <>
        {t(strings.tabs[value])} {value === "reports" && <Badge count={overview.data?.openReports ?? 0} />}
      </>
    ),
  }));
  return (
    <Page title={t(strings.console)} subtitle={t(strings.subtitle)}>
      <div className={styles.console}>
        <Tabs
          label={t(strings.console)}
          value={tab}
          options={options}
          onChange={(next) => navigate(`/admin/${next}`, { replace: true })}
        >
          <div key={tab}>{screens[tab]}</div>
        </Tabs>
      </div>
    </Page>
  );
}

export default function ConsolePage(): ReactNode {
  const { hall, account } = useSession();
  const [path, navigate] = useLocation();
  const code = useLocationProperty(() => location.hash.slice(1));
  const admitted = account?.admin === true;
  useEffect(() => {
    if (admitted && code) navigate(path, { replace: true });
  }, [admitted, code, path, navigate]);
  if (!hall) return <Loading />;
  return admitted ? <Console /> : <Claim code={code} />;
}
