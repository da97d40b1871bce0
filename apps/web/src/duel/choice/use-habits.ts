import type { Event } from "@taoyuan/protocol/duel";
import { useEffect, useState } from "react";
import { useLatest } from "../../ui/index.ts";
import { type Habits, habitualAnswer, habitualWait } from "./habits.ts";
import type { Choice } from "./use-choice.ts";

export interface HabitControls extends Habits {
  /** Whether the client is about to answer the open prompt by itself. */
  answering: boolean;
  toggleAlways(skill: string): void;
  ignoreTrick(trick: number): void;
}

/** Answers what needs no thought, after a random wait. `watched` says that another person could time it. */
export function useHabits(choice: Choice, events: Event[], watched: boolean): HabitControls {
  const [habits, setHabits] = useState<Habits>({ always: [], ignoredTrick: null });
  const answer = choice.prompt && habitualAnswer(choice.prompt, events, habits);
  const latest = useLatest({ choice, answer });
  const due = answer?.prompt;

  useEffect(() => {
    const { prompt } = latest.current.choice;
    if (due === undefined || !prompt) return;
    const send = (): void => {
      const { choice, answer } = latest.current;
      if (answer) choice.send(answer);
    };
    const timer = setTimeout(send, habitualWait(prompt, watched, Math.random()));
    return () => clearTimeout(timer);
  }, [due, watched, latest]);

  const { always } = habits;
  return {
    ...habits,
    answering: answer !== null,
    toggleAlways: (skill) =>
      setHabits({
        ...habits,
        always: always.includes(skill) ? always.filter((id) => id !== skill) : [...always, skill],
      }),
    ignoreTrick: (ignoredTrick) => setHabits({ ...habits, ignoredTrick }),
  };
}
