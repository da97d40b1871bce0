import { type FeedTypes, MatchFeed, type Position } from "@taoyuan/client";
import type { Refusal } from "@taoyuan/protocol";
import { useEffect, useState } from "react";
import { useLatest } from "../ui/index.ts";
import { connection } from "./session.ts";

export interface FollowedMatch<T extends FeedTypes> {
  position: Position<T> | null;
  /** Why the match can't be followed at all. */
  error: Refusal | null;
  /** Rejects with a `Refusal`. */
  act(action: T["action"]): Promise<void>;
}

type State<T extends FeedTypes> = { feed: MatchFeed<T>; position: Position<T> | null; error: Refusal | null };

/** Follows a match. `onUpdate` hears every change, with the events that have just happened: none when catching up. */
export function useMatch<T extends FeedTypes>(
  match: string,
  reduce: (view: T["view"], event: T["event"]) => T["view"],
  onUpdate?: (position: Position<T>, live: T["event"][]) => void,
): FollowedMatch<T> {
  const [state, setState] = useState<State<T> | null>(null);
  const latest = useLatest({ reduce, onUpdate });

  useEffect(() => {
    const feed = new MatchFeed<T>(connection, match, (view, event) => latest.current.reduce(view, event));
    feed.subscribe((position, live) => {
      setState({ feed, position, error: null });
      latest.current.onUpdate?.(position, live);
    });
    feed.onError((error) => setState({ feed, position: null, error }));
    return () => feed.close();
  }, [match, latest]);

  const current = state?.feed.match === match ? state : null;
  return {
    position: current?.position ?? null,
    error: current?.error ?? null,
    act: async (action) => current?.feed.act(action),
  };
}
