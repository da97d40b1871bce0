import type { Tournament } from "@taoyuan/protocol";
import { useEffect, useRef, useState } from "react";
import { connection, type Resource, useApi, useLoad, usePush, useRefresh } from "../session/index.ts";

/** A burst of changes costs one request. A large field has more of them, and more people who watch. */
const gatherMs = (entrants: number): number => Math.max(200, 20 * entrants);
const REFRESH_MS = 30_000;

/** Follows a tournament for as long as the component is shown. */
export function useTournament(id: string): Resource<Tournament> {
  const resource = useApi("GET /tournaments/:id", { params: { id } });
  const { reload, loading, data } = resource;
  const [isStale, setStale] = useState(false);
  const loadedAt = useRef(0);
  useLoad(id, async () => {
    await connection.request("tournament.watch", { tournament: id });
    setStale(true); // it may have changed before the watch began
  });
  useEffect(() => () => void connection.request("tournament.watch", { tournament: null }).catch(() => {}), []);
  usePush("tournament.changed", ({ tournament }) => tournament === id && setStale(true));
  useRefresh(resource, REFRESH_MS);

  const pause = gatherMs(data?.entrants ?? 0);
  useEffect(() => {
    if (!isStale || loading) return;
    const load = (): void => {
      loadedAt.current = performance.now();
      setStale(false);
      reload();
    };
    const timer = setTimeout(load, loadedAt.current + pause - performance.now());
    return () => clearTimeout(timer);
  }, [isStale, loading, pause, reload]);
  return resource;
}
