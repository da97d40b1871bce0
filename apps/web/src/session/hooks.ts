import type { RouteArguments } from "@taoyuan/client";
import { type Push, type PushType, Refusal, type RouteKey, type RouteReply } from "@taoyuan/protocol";
import { useCallback, useEffect, useRef, useState } from "react";
import { type Loadable, useLatest, useStore } from "../ui/index.ts";
import { api, connection, departures, useSession } from "./session.ts";

export interface Resource<Data> extends Loadable<Data> {
  error: Refusal | null;
  loading: boolean;
  /** Replaces the data, as with the reply to a change. */
  set(data: Data): void;
}

type Outcome<Data> = { key: string | null; data: Data | null; error: Refusal | null; loading: boolean };

/**
 * Loads again when `name` changes, when someone else logs in, and after a reconnection; a null name loads nothing.
 * The old data stays during a reload, but never shows under another name or after its login has ended.
 */
export function useLoad<Data>(name: string | null, load: () => Promise<Data>): Resource<Data> {
  const login = useStore(departures);
  const key = name === null ? null : `${login} ${name}`;
  const [outcome, setOutcome] = useState<Outcome<Data>>({ key, data: null, error: null, loading: key !== null });
  const latest = useLatest({ key, load });
  const round = useRef(0);

  const reload = useCallback(() => {
    const { key, load } = latest.current;
    const mine = ++round.current;
    if (key === null) return;
    const settle = (changes: Partial<Outcome<Data>>): void => {
      if (mine !== round.current) return;
      setOutcome((old) => ({ key, data: old.key === key ? old.data : null, error: null, loading: false, ...changes }));
    };
    settle({ loading: true });
    load().then(
      (data) => settle({ data }),
      (thrown: unknown) => {
        const error = thrown instanceof Refusal ? thrown : new Refusal("internal");
        settle(error.code === "unavailable" || error.code === "rate_limited" ? { error } : { error, data: null });
      },
    );
  }, [latest]);

  useEffect(() => {
    if (key === null) return;
    reload();
    // The page's first connection is no reconnection: the load above covers it.
    let first = connection.greeting === null && connection.state === "connecting";
    return connection.onState((state) => {
      if (state === "online" && !first) reload();
      first = false;
    });
  }, [key, reload]);

  const set = useCallback(
    (data: Data) => {
      round.current++;
      setOutcome({ key: latest.current.key, data, error: null, loading: false });
    },
    [latest],
  );
  const current = outcome.key === key ? outcome : { data: null, error: null, loading: key !== null };
  return { data: current.data, error: current.error, loading: current.loading, reload, set };
}

/** Calls a route, and again when its input changes. Pass null for the route to call nothing yet. */
export function useApi<Key extends RouteKey>(
  route: Key | null,
  ...input: RouteArguments<Key>
): Resource<RouteReply<Key>> {
  return useLoad(route && JSON.stringify([route, input]), () => api.call(route as Key, ...input));
}

export function usePush<Type extends PushType>(type: Type, listener: (push: Push<Type>) => void): void {
  const latest = useLatest(listener);
  useEffect(() => connection.on(type, (push) => latest.current(push)), [type, latest]);
}

/** Whether the hall takes new games of this kind just now. */
export function useGameOpen(game: string): boolean {
  const { hall } = useSession();
  return !hall || (hall.service === "open" && !hall.gamesOff.some((id) => id === game));
}
