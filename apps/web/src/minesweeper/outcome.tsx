import type { Result, Text } from "@taoyuan/protocol";
import { type Reason, speedOf } from "@taoyuan/protocol/minesweeper";
import type { ReactNode } from "react";
import { AfterMatch, Earnings, playerName, useRewards } from "../hall/index.ts";
import { useApi } from "../session/index.ts";
import { type Figure, FigureList, type Translate, useT } from "../ui/index.ts";
import styles from "./match.module.css";
import { AdviceText } from "./message.tsx";
import { strings } from "./strings.ts";
import { scoreBoardOf, seconds } from "./times.tsx";
import type { SweepPosition } from "./types.ts";

const { outcome, say } = strings;

function headline({ view, seat, info }: SweepPosition, { winners }: Result, t: Translate): Text {
  if (view.endedAt === null) return outcome.aborted;
  if (view.mode !== "race") {
    const fate = view.seats[0]?.fate ?? "resigned";
    return fate === "exploded" && seat === null ? outcome.watchedMine : outcome[fate];
  }
  if (winners.length === 0) return outcome.draw;
  if (seat !== null && winners.includes(seat)) return outcome.won;
  const players = info.players.filter((_, each) => winners.includes(each));
  return outcome.wins(players.map((player) => t(playerName(player))).join(", "));
}

function Placing({ board, ms }: { board: string; ms: number }): ReactNode {
  const t = useT();
  const own = useApi("GET /leaderboards/scores", { query: { board } }).data?.own;
  return own && t(own.detail.ms === ms ? say.standing(own.rank) : say.best(seconds(own.detail.ms ?? 0)));
}

export function Outcome({ position, result }: { position: SweepPosition; result: Result }): ReactNode {
  const t = useT();
  const rewards = useRewards(position);
  const { view, seat } = position;
  const { solution, advice, mode } = view;
  const ms = (view.endedAt ?? 0) - (view.beganAt ?? 0);
  const cleared = result.reason === "cleared";
  const won = seat !== null && result.winners.includes(seat);
  const board = view.ranked && seat !== null ? scoreBoardOf(view) : null;
  const figures: Figure[] = [[strings.time, t(strings.seconds(seconds(ms)))]];
  if (solution) {
    figures.push([{ zh: "3BV", en: "3BV" }, solution.threeBV], [strings.speed, speedOf(solution.threeBV, ms) ?? "–"]);
  }

  return (
    <section className={styles.outcome} data-won={won}>
      <div role="alert" className={styles.verdict}>
        <h2 data-names={mode === "race" && !won && result.winners.length > 0}>{t(headline(position, result, t))}</h2>
        {cleared && <FigureList title={t(strings.threeBVHint)} figures={figures} />}
        <p>
          {mode === "race" &&
            !cleared &&
            view.endedAt !== null &&
            `${t(strings.reasons[result.reason as Exclude<Reason, "cleared">])} `}
          {advice && view.exploded.length > 0 && <AdviceText advice={advice} view={view} />}
          {mode === "daily" && !cleared && !solution && ` ${t(say.sealed)}`}
          {mode === "daily" && cleared && !view.ranked && view.hints === 0 && t(say.overdue)}
          {cleared && view.hints > 0 && seat !== null && t(say.hinted)}
          {board && <Placing board={board} ms={ms} />}
        </p>
        <Earnings rewards={rewards} />
      </div>
      <AfterMatch position={position} onAgain={mode === "daily" ? null : undefined} />
    </section>
  );
}
