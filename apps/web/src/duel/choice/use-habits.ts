import { useEffect, useState } from "react";
import { createSavedStore, useLatest, useStore } from "../../ui/index.ts";
import type { TablePosition } from "../table/scene.ts";
import { type Habits, habitualAnswer, habitualWait } from "./habits.ts";
import type { Choice } from "./use-choice.ts";

export interface HabitControls extends Habits {
  /** Whether the client is about to answer the open prompt by itself. */
  answering: boolean;
  toggleAlways(skill: string): void;
  ignoreTrick(trick: number): void;
  trustOwnTricks(trusts: boolean): void;
}

const trusting = createSavedStore("duel.trustsOwnTricks", true);

/** Answers what needs no thought, after a random wait. */
export function useHabits(choice: Choice, { view, events, players }: TablePosition): HabitControls {
  const [orders, setOrders] = useState<Omit<Habits, "trustsOwnTricks">>({ always: [], ignoredTrick: null });
  const habits = { ...orders, trustsOwnTricks: useStore(trusting) };
  const answer = choice.prompt && habitualAnswer(choice.prompt, events, view.seat, habits);
  const watched = players.some(({ bot }, seat) => !bot && seat !== view.seat);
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
      setOrders({
        ...orders,
        always: always.includes(skill) ? always.filter((id) => id !== skill) : [...always, skill],
      }),
    ignoreTrick: (ignoredTrick) => setOrders({ ...orders, ignoredTrick }),
    trustOwnTricks: trusting.set,
  };
}
