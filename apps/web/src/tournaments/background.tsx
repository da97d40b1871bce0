import { lazy, type ReactNode, Suspense, useEffect } from "react";
import { connection, useLoad, usePush } from "../session/index.ts";
import { useStore } from "../ui/index.ts";
import { calls, hearCall, takeCalls } from "./calls.ts";

/** Most players are in no tournament, and never load it. */
const FloatingCalls = lazy(() => import("./floating-calls.tsx"));

/** Calls the player to check in and to their games, on every screen. */
export default function Background(): ReactNode {
  const resource = useLoad("calls", async () => {
    const asked = calls.get();
    takeCalls((await connection.request("tournament.calls", {})).calls, asked);
  });
  usePush("tournament.call", hearCall);
  useEffect(() => () => calls.set({}), []);
  const known = Object.values(useStore(calls));
  if (known.length === 0) return null;
  return (
    <Suspense>
      <FloatingCalls known={known} resource={resource} />
    </Suspense>
  );
}
