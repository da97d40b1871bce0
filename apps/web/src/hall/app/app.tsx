import { type ReactNode, Suspense, useEffect } from "react";
import { useLocation } from "wouter";
import { connection, usePush, useSession } from "../../session/index.ts";
import { Confirmations, Loading, locales, playSound, Toasts, toast, useLanguage } from "../../ui/index.ts";
import { Gates } from "../account/gates.tsx";
import { ConnectionNotice } from "../frame/connection-notice.tsx";
import { ErrorBoundary } from "../frame/error-boundary.tsx";
import styles from "../frame/frame.module.css";
import { strings } from "../frame/strings.ts";
import { features } from "../plugins.ts";
import { QueueCard } from "../queue/queue-card.tsx";
import { Routes } from "./routes.tsx";

/** Where Back or Forward has just led. There the browser puts the page's scroll back by itself. */
let revisited: string | null = null;
addEventListener("popstate", () => {
  revisited = location.pathname;
});

function Backgrounds(): ReactNode {
  return features().map(({ Background }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the list is fixed at build time
    <ErrorBoundary key={index} silent>
      <Suspense>{Background && <Background />}</Suspense>
    </ErrorBoundary>
  ));
}

export function App(): ReactNode {
  const language = useLanguage();
  const { account, running } = useSession();
  const [path, navigate] = useLocation();

  useEffect(() => {
    document.documentElement.lang = locales[language];
  }, [language]);

  useEffect(() => {
    if (path !== revisited && !location.hash) scrollTo(0, 0);
    revisited = null;
  }, [path]);

  // A match without a table was started by this player, and whatever started it shows it.
  usePush("match.started", async ({ match, table }) => {
    if (!table) return;
    playSound("start");
    const goThere = (): void => navigate(`/table/${table}`);
    if (path === `/table/${table}`) return;
    if (!running.some(({ id }) => path === `/match/${id}`)) return goThere();
    // Only a game that the player has agreed to, a rated or an arranged one, takes them out of one that they are playing.
    const started = await connection.request("match.sync", { match }).catch(() => null);
    if (!started || started.info.rated || started.info.origin) goThere();
    else toast(strings.tableStarted, { actions: [{ label: strings.toTable, run: goThere }] });
  });

  return (
    <>
      <div className={styles.felt} />
      <ErrorBoundary resetOn={path}>
        <Suspense fallback={<Loading />}>
          <Routes />
        </Suspense>
      </ErrorBoundary>
      {account && <Backgrounds key={account.id} />}
      <QueueCard />
      <Gates />
      <Confirmations />
      <ConnectionNotice />
      <Toasts />
    </>
  );
}
