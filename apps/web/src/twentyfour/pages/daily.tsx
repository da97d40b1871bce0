import type { RouteReply } from "@taoyuan/protocol";
import { defaultOptions, runRules } from "@taoyuan/protocol/twentyfour";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { startMatch } from "../../hall/index.ts";
import { api, requireLogin, serverNow, useApi, useGameOpen } from "../../session/index.ts";
import { Button, LinkButton, Loaded, Page, Panel, Stack, useAction, useT } from "../../ui/index.ts";
import { Fame } from "../fame.tsx";
import { modeNames } from "../names.ts";
import { strings } from "../strings.ts";
import styles from "./pages.module.css";

const HOUR_MS = 3_600_000;

function DailyButton({ own }: Pick<RouteReply<"GET /24/daily">, "own">): ReactNode {
  const t = useT();
  const open = useGameOpen("twentyfour");
  const [play, busy] = useAction(async () => {
    if (!(await requireLogin())) return;
    // Someone who has only now logged in may have had their try already.
    const { own: earlier } = await api.call("GET /24/daily");
    if (earlier) navigate(`/match/${earlier.match}`);
    else await startMatch({ game: "twentyfour", options: { mode: "daily" } });
  });
  if (own) {
    return (
      <LinkButton wide size="large" variant={own.ended ? "secondary" : "primary"} href={`/match/${own.match}`}>
        {t(own.ended ? strings.home.seeDaily : strings.home.resume)}
      </LinkButton>
    );
  }
  return (
    <Button wide size="large" variant="primary" disabled={!open} busy={busy} onClick={() => play()}>
      {t(strings.home.playDaily)}
    </Button>
  );
}

export function DailyPage({ back }: { back: ReactNode }): ReactNode {
  const t = useT();
  const daily = useApi("GET /24/daily");
  const hours = daily.data && Math.max(1, Math.ceil((daily.data.endsAt - serverNow()) / HOUR_MS));
  const subtitle = hours && `${daily.data?.day} · ${t(strings.home.nextDaily(hours))}`;
  return (
    <Page title={t(modeNames.daily)} subtitle={subtitle} actions={back}>
      <Loaded from={daily}>
        {({ board, own }) => (
          <div className={styles.halves}>
            <Panel>
              <Stack gap={12}>
                <p>{t(strings.home.dailyBlurb)}</p>
                <DailyButton own={own} />
                {runRules(defaultOptions.daily).map((rule) => (
                  <p key={rule.en} className={styles.note}>
                    {t(rule)}
                  </p>
                ))}
              </Stack>
            </Panel>
            <Panel title={t(strings.home.dailyFame)}>
              <Fame board={board} daily />
            </Panel>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
