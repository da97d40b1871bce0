import { visitorsMayLook } from "@taoyuan/protocol";
import { lazy, type ReactNode } from "react";
import { Route, Switch } from "wouter";
import { requireLogin, useSession } from "../../session/index.ts";
import { Button, Loading, useT } from "../../ui/index.ts";
import type { FeatureRoute } from "../contract.ts";
import { Frame } from "../frame/frame.tsx";
import { admits } from "../frame/links.tsx";
import { NotFound, Notice } from "../frame/not-found.tsx";
import { strings } from "../frame/strings.ts";
import { Lobby } from "../lobby/lobby.tsx";
import { MatchPage } from "../match/match-page.tsx";
import { features, games } from "../plugins.ts";
import { TablePage } from "../room/table-page.tsx";

const hallRoutes: FeatureRoute[] = [
  { path: "/", Screen: Lobby },
  { path: "/table/:id", Screen: TablePage, bare: true },
  { path: "/match/:id", Screen: MatchPage, bare: true },
  { path: "/standings", Screen: lazy(() => import("../standings/standings-page.tsx")) },
  { path: "/about", Screen: lazy(() => import("../about/about-page.tsx")), outside: true },
  { path: "/reset", Screen: lazy(() => import("../account/reset-page.tsx")), outside: true },
];

function Refused(): ReactNode {
  const t = useT();
  const { account, hall } = useSession();
  if (!hall) return <Loading />;
  if (account) return <Notice title={t(strings.adminOnly)} />;
  const words = visitorsMayLook(hall)
    ? { title: t(strings.loginNeeded) }
    : { title: t(strings.membersOnly), text: t(strings.membersOnlyMeans) };
  return (
    <Notice {...words}>
      <Button variant="primary" onClick={requireLogin}>
        {t(strings.logIn)}
      </Button>
    </Notice>
  );
}

export function Routes(): ReactNode {
  const { account, hall } = useSession();
  const shutOut = hall !== null && !account && !visitorsMayLook(hall);
  // Features come before games, so that one can claim a path below a game's, such as /duel/tutorial.
  const routes: FeatureRoute[] = [
    ...hallRoutes,
    ...features().flatMap((feature) => feature.routes ?? []),
    ...games().map(({ id, Home }) => ({ path: `/${id}/*?`, Screen: Home })),
    { path: "*", Screen: NotFound },
  ];
  // The routes share one key, so that the frame stays mounted from one screen to the next.
  const screens = routes.map(({ path, Screen, access, outside, bare }) => {
    const admitted = admits(access, account) && (!shutOut || outside);
    const screen = admitted ? <Screen /> : <Refused />;
    return (
      <Route key="screen" path={path}>
        {bare && admitted ? screen : <Frame>{screen}</Frame>}
      </Route>
    );
  });
  return <Switch>{screens}</Switch>;
}
