import type { TournamentCover } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { gameOf, useSummary } from "../hall/index.ts";
import { formatTime, Tag, useT } from "../ui/index.ts";
import { strings } from "./strings.ts";

export function StateTag({ state, paused }: Pick<TournamentCover, "state" | "paused">): ReactNode {
  const t = useT();
  if (paused) return <Tag tone="red">{t(strings.paused)}</Tag>;
  return (
    <Tag tone={({ open: "gold", running: "jade", finished: undefined } as const)[state]}>
      {t(strings.states[state])}
    </Tag>
  );
}

/** One line about what is played, and when. */
export function Facts({ cover }: { cover: TournamentCover }): ReactNode {
  const t = useT();
  const { game, format, bestOf, rated, entrants, state, startsAt, endedAt } = cover;
  const facts = [
    gameOf(game)?.name,
    useSummary(cover),
    strings.formats[format],
    bestOf > 1 && strings.bestOf(bestOf),
    rated && strings.rated,
    strings.entrants(entrants),
    state === "open" && startsAt !== null && strings.starts(formatTime(startsAt)),
    endedAt !== null && formatTime(endedAt),
  ];
  return facts.flatMap((fact) => (fact && t(fact)) || []).join(" · ");
}
