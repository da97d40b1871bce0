import type { Text } from "@taoyuan/protocol";
import type { Advice, View } from "@taoyuan/protocol/minesweeper";
import type { ReactNode } from "react";
import { useT } from "../ui/index.ts";
import styles from "./match.module.css";
import { strings } from "./strings.ts";
import { scoreBoardOf } from "./times.tsx";

const { say } = strings;

/** A hint, or after a loss the move that was there. */
export function AdviceText({ advice, view }: { advice: Advice; view: View }): ReactNode {
  const t = useT();
  const past = view.endedAt !== null;
  if (advice.kind !== "safe") return t(advice.kind === "guess" && past ? say.wasGuess : say[advice.kind]);
  const where = say.where(Math.floor(advice.cell / view.width) + 1, (advice.cell % view.width) + 1);
  return (
    <>
      {t(say.proof(past ? say.wasSafe : say.safe, advice.mines.length > 0, advice.byCount))}
      <span className="visually-hidden"> {t(where)}</span>
    </>
  );
}

function instruction(view: View, touch: boolean, flagging: boolean): Text {
  const { seat, seats, mode, beganAt } = view;
  if (seat === null) return mode === "race" ? say.watchingRace : say.watching;
  const fate = seats[seat]?.fate;
  if (fate) return fate === "exploded" ? say.out : say.left;
  if (beganAt === null) return { solo: say.first, daily: say.start, race: say.ready }[mode];
  if (flagging) return say.flagging;
  if (view.hints > 0 && scoreBoardOf(view)) return say.hinted;
  return touch ? say.touch : say.mouse;
}

/** The one sentence that says what to do now. */
export function Message({ view, touch, flagging }: { view: View; touch: boolean; flagging: boolean }): ReactNode {
  const t = useT();
  return (
    <p role="status" className={styles.message} data-advises={view.advice !== null}>
      <span>
        {view.advice ? <AdviceText advice={view.advice} view={view} /> : t(instruction(view, touch, flagging))}
      </span>
    </p>
  );
}
