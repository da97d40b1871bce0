import { type ReactNode, Suspense, useEffect } from "react";
import { useLocation } from "wouter";
import { usePush, useSession } from "../../session/index.ts";
import { Confirmations, Loading, locales, playSound, Toasts, useLanguage } from "../../ui/index.ts";
import { Gates } from "../account/gates.tsx";
import { features } from "../plugins.ts";
import { QueueCard } from "../queue/queue-card.tsx";
import styles from "./app.module.css";
import { ConnectionNotice } from "./connection-notice.tsx";
import { ErrorBoundary } from "./error-boundary.tsx";
import { Routes } from "./routes.tsx";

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
  const { account } = useSession();
  const [path, navigate] = useLocation();

  useEffect(() => {
    document.documentElement.lang = locales[language];
  }, [language]);

  useEffect(() => {
    if (path && !location.hash) scrollTo(0, 0);
  }, [path]);

  // A match without a table was started by this player, and whatever started it shows it.
  usePush("match.started", ({ table }) => {
    if (!table) return;
    playSound("start");
    if (path !== `/table/${table}`) navigate(`/table/${table}`);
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
