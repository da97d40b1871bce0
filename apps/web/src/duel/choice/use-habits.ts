import type { Player } from "@taoyuan/protocol";
import type { Event, View } from "@taoyuan/protocol/duel";
import { useEffect, useRef, useState } from "react";
import { createSavedStore, useLatest, useStore } from "../../ui/index.ts";
import { type Habits, habitualAnswer, habitualWait, NO_ORDERS, type Orders } from "./habits.ts";
import type { Choice } from "./use-choice.ts";

export type KeptOrders = [orders: Orders, set: (orders: Orders) => void];

export interface HabitControls extends Habits {
  toggleAlways(skill: string): void;
  ignoreTrick(trick: number | null): void;
  trustOwnTricks(trusts: boolean): void;
}

const trusting = createSavedStore("duel.trustsOwnTricks", true);

/** Without a place that keeps them, the orders last as long as the component. */
export function useHabits(kept?: KeptOrders): HabitControls {
  const passing = useState(NO_ORDERS);
  const [{ always, ignoredTrick }, setOrders] = kept ?? passing;
  return {
    always,
    ignoredTrick,
    trustsOwnTricks: useStore(trusting),
    toggleAlways: (skill) =>
      setOrders({
        ignoredTrick,
        always: always.includes(skill) ? always.filter((id) => id !== skill) : [...always, skill],
      }),
    ignoreTrick: (trick) => setOrders({ always, ignoredTrick: trick }),
    trustOwnTricks: trusting.set,
  };
}

/** Answers what needs no thought, after a random wait. Tells whether it is about to. */
export function useHabitualAnswers(
  habits: Habits,
  choice: Choice,
  { held }: View,
  events: Event[],
  sitters: Player[],
): boolean {
  const answer = choice.prompt && habitualAnswer(choice.prompt, events, held, habits);
  const watched = sitters.some(({ bot }, seat) => !bot && !held.includes(seat));
  const latest = useLatest({ choice, answer });
  const [asked, due] = [choice.prompt?.id, answer?.prompt];

  // The wait counts from the question. Added to the press that sets a habit, it would show that there was a choice.
  const askedAt = useRef(0);
  useEffect(() => {
    if (asked !== undefined) askedAt.current = performance.now();
  }, [asked]);

  useEffect(() => {
    const { prompt } = latest.current.choice;
    if (due === undefined || !prompt) return;
    const send = (): void => {
      const { choice, answer } = latest.current;
      if (answer) choice.send(answer);
    };
    const timer = setTimeout(send, askedAt.current + habitualWait(prompt, watched, Math.random()) - performance.now());
    return () => clearTimeout(timer);
  }, [due, watched, latest]);

  return answer !== null;
}
