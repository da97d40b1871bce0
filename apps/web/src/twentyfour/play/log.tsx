import type { Position } from "@taoyuan/client";
import type { MatchInfo, Text } from "@taoyuan/protocol";
import {
  describeLast,
  type Event,
  emptyView,
  explainInRun,
  type PlayTypes,
  reduce,
  signed,
  typeset,
  type View,
} from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useMemo } from "react";
import { useT } from "../../ui/index.ts";
import { strings } from "../strings.ts";
import { racerName } from "./racers.tsx";
import styles from "./screen.module.css";

type Line = { text: Text; kind?: "heading" | "detail" };

const MOST_LINES = 200;

const detail = (solution: string): Line => ({ text: { zh: typeset(solution), en: typeset(solution) }, kind: "detail" });

/** `view` has had the event. */
function linesOf(event: Event, view: View, info: MatchInfo): Line[] {
  const { options, run } = view;
  switch (event.type) {
    case "board":
      return [{ text: strings.play.level(event.level), kind: "heading" }];
    case "settled":
      return run.last ? [{ text: describeLast(run.last)[0] }, ...(event.solutions ?? []).map(detail)] : [];
    case "cleared":
    case "milestone":
      return (run.last ? describeLast(run.last) : []).slice(-1).map((text) => ({ text }));
    case "missed":
      return event.miss.verdict === "solvable" && run.hand ? [{ text: explainInRun(event.miss, options.target) }] : [];
    case "round":
      return [{ text: strings.race.round(event.round, options.rounds), kind: "heading" }];
    case "round_ended": {
      const scorers = event.found.flatMap((answers, seat): Line[] => {
        const { zh, en } = racerName(info, seat);
        const gain = signed(answers.length);
        const scored = { text: { zh: `${zh} ${gain}`, en: `${en} ${gain}` } };
        return answers.length > 0 ? [scored, ...answers.filter(Boolean).map(detail)] : [];
      });
      return scorers.length > 0 ? scorers : [{ text: strings.race.nobody }, ...event.solutions.map(detail)];
    }
    default:
      return [];
  }
}

/** The hands so far, for a screen with room beside the table. */
export function Log({ position: { events, seat, info } }: { position: Position<PlayTypes> }): ReactNode {
  const t = useT();
  const lines = useMemo(() => {
    let view = emptyView(seat);
    const all = events.flatMap((event) => {
      view = reduce(view, event);
      return linesOf(event, view, info);
    });
    return all.map((line, key) => ({ ...line, key })).slice(-MOST_LINES);
  }, [events, seat, info]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section className={styles.log} aria-label={t(strings.log)} tabIndex={0}>
      <div>
        {lines.map(({ key, kind, text }) =>
          kind === "heading" ? (
            <h3 key={key} className={styles.heading}>
              {t(text)}
            </h3>
          ) : (
            <p key={key} className={kind && styles[kind]}>
              {t(text)}
            </p>
          ),
        )}
      </div>
    </section>
  );
}
