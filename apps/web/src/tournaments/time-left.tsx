import type { ReactNode } from "react";
import { serverNow } from "../session/index.ts";
import { formatDuration, formatTime, useT, useTick } from "../ui/index.ts";
import { strings } from "./strings.ts";

const COUNTED_MS = 60 * 60 * 1000;

/** A countdown in the last hour, and before that the time. */
export function TimeLeft({ until }: { until: number }): ReactNode {
  const t = useT();
  const left = until - serverNow();
  useTick(left > 0 ? 1000 : null);
  return (
    <span>{t(left > COUNTED_MS ? strings.call.by(formatTime(until)) : strings.call.left(formatDuration(left)))}</span>
  );
}
