import { useEffect } from "react";
import { type Resource, useRefresh } from "../session/index.ts";
import { managing } from "./deeds.ts";

export const LIVE_MS = 4000;

/** Keeps one of the console's lists current: every few seconds, and as soon as an account's dialog closes. */
export function useLive<Data>(list: Resource<Data>): Resource<Data> {
  const { reload } = list;
  useRefresh(list, LIVE_MS);
  useEffect(() => managing.subscribe(() => managing.get() === null && reload()), [reload]);
  return list;
}
