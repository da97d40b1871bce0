import { useEffect } from "react";
import { useLatest } from "../ui/index.ts";
import type { Resource } from "./hooks.ts";
import { connection } from "./session.ts";

/** Loads again at this interval while the tab is in sight, for what the hall doesn't push. */
export function useRefresh(resource: Pick<Resource<unknown>, "loading" | "reload">, milliseconds: number): void {
  const latest = useLatest(resource);
  useEffect(() => {
    const refresh = (): void => {
      if (!document.hidden && connection.state === "online" && !latest.current.loading) latest.current.reload();
    };
    refresh();
    const timer = setInterval(refresh, milliseconds);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [latest, milliseconds]);
}
