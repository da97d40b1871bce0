import type { Position } from "@taoyuan/client";
import { describeSolutions, type PlayTypes } from "@taoyuan/protocol/twentyfour";
import type { ReactNode } from "react";
import { useT } from "../../ui/index.ts";
import { SolutionList } from "../cards.tsx";
import { strings } from "../strings.ts";
import { News } from "./news.tsx";
import { racerName } from "./racers.tsx";

/** Who took the round that has ended, and its solutions. */
export function RoundOutcome({ position: { view, info, seat } }: { position: Position<PlayTypes> }): ReactNode {
  const t = useT();
  const { outcome, round, own } = view.race;
  if (!outcome) return null;
  const { found, solutions, finders } = outcome;

  if (view.options.mode === "most") {
    const headline =
      seat === null
        ? describeSolutions(round?.numbers ?? [], solutions.length)
        : strings.race.found(own.length, solutions.length);
    return (
      <News headline={t(headline)}>
        <SolutionList solutions={solutions} own={solutions.filter((_, each) => finders[each]?.includes(seat ?? -1))} />
      </News>
    );
  }
  const taker = found.findIndex((answers) => answers.length > 0);
  const answers = found[taker]?.filter(Boolean) ?? [];
  const headline = taker >= 0 ? strings.race.takes(racerName(info, taker)) : strings.race.nobody;
  return (
    <News tone={taker === seat ? "good" : undefined} headline={t(taker === seat ? strings.race.youTake : headline)}>
      <SolutionList solutions={answers.length > 0 ? answers : solutions} own={own} />
      {solutions.length === 0 && <p>{t(describeSolutions(round?.numbers ?? [], 0))}</p>}
    </News>
  );
}
