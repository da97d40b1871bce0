import type { ReactNode } from "react";
import { Redirect, useLocation } from "wouter";
import { useApi, useSession } from "../../session/index.ts";
import { Loaded, useTitle } from "../../ui/index.ts";
import { Door, Waiting } from "./practice.tsx";
import { DAILY, LIST } from "./puzzle-screen.tsx";
import { strings } from "./strings.ts";

/** Asks the hall for the try that is due, and goes to it. Asking twice gives the same one. */
export default function TryStart(): ReactNode {
  const [path] = useLocation();
  const { account } = useSession();
  const daily = path === DAILY;
  const title = daily ? strings.daily : strings.ratedPuzzle;
  const starting = useApi(account && "POST /duel/puzzles/tries", { body: { daily } });
  useTitle(title);
  if (!account) return <Door title={title} />;
  return (
    <Waiting title={title}>
      <Loaded from={starting}>
        {({ match }) => <Redirect href={match ? `${LIST}/tries/${match}` : LIST} replace />}
      </Loaded>
    </Waiting>
  );
}
