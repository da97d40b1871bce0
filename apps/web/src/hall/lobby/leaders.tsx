import { limits } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { useApi, usePush, useSession } from "../../session/index.ts";
import { LinkButton, Loaded, Panel, useT } from "../../ui/index.ts";
import { UserName } from "../people/user-name.tsx";
import { Medal, Rating } from "../standings/ranking.tsx";
import { strings as standings } from "../standings/strings.ts";
import styles from "./lobby.module.css";
import { strings } from "./strings.ts";

const SHOWN = limits.lobbyLeaders;

/** The top of the standings, and the viewer's own place. */
export function Leaders(): ReactNode {
  const t = useT();
  const leaders = useApi("GET /leaderboards/duel");
  const { account } = useSession();
  usePush("lobby.leaders", ({ entries }) => {
    const { data } = leaders;
    const own = entries.find(({ id }) => id === account?.id) ?? data?.own ?? null;
    leaders.set({ entries, own, more: data?.more ?? false });
    // The push has only the top. Someone who has just dropped out of it asks where they are now.
    if (!data || (own && own.rank <= SHOWN && !entries.includes(own))) leaders.reload();
  });
  const all = (
    <LinkButton variant="quiet" size="small" href="/standings">
      {t(strings.allStandings)}
    </LinkButton>
  );
  return (
    <Panel title={t(standings.title)} actions={all}>
      <Loaded from={leaders}>
        {({ entries, own }) => {
          const top = entries.slice(0, SHOWN);
          if (top.length === 0) return <p className={styles.more}>{t(standings.empty)}</p>;
          return (
            <ol className={styles.leaders}>
              {(own && !top.some(({ id }) => id === own.id) ? [...top, own] : top).map((entry) => (
                <li key={entry.id} aria-current={entry.id === own?.id}>
                  <Medal rank={entry.rank} />
                  <UserName user={entry} />
                  <Rating rating={entry.rating} provisional={entry.provisional} />
                </li>
              ))}
            </ol>
          );
        }}
      </Loaded>
    </Panel>
  );
}
