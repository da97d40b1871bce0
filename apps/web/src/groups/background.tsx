import type { OwnGroups } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useRef } from "react";
import { toast } from "../ui/index.ts";
import { channelsLed, labels, mayHaveHomework, requestsWaiting } from "./standing.ts";
import { useOwnGroups } from "./use-groups.ts";

/** Follows the player's groups on every screen. */
export default function Background(): ReactNode {
  const { data } = useOwnGroups();
  const before = useRef<OwnGroups | null>(null);
  useEffect(() => {
    if (!data) return;
    const admitted = data.groups.find(({ id }) => before.current?.asked.some((asked) => asked.id === id));
    if (admitted) toast(labels.admitted(admitted.name));
    before.current = data;
    requestsWaiting.set(data.groups.reduce((sum, { requests }) => sum + requests, 0));
    channelsLed.set(data.groups.flatMap(({ id, role }) => (role === "member" ? [] : `group:${id}`)));
    mayHaveHomework.set(data.groups.some(({ role }) => role === "member"));
    return () => {
      mayHaveHomework.set(false);
      requestsWaiting.set(0);
      channelsLed.set([]);
    };
  }, [data]);
  return null;
}
