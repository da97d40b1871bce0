import type { Position } from "@taoyuan/client";
import { Refusal } from "@taoyuan/protocol";
import type { Action, Asked, Event, Prompt, Setup, View } from "@taoyuan/protocol/quiz";
import { useState } from "react";
import { showError } from "../../ui/index.ts";

export type QuizTypes = { view: View; event: Event; prompt: Prompt; action: Action };
export type QuizPosition = Position<QuizTypes>;

export interface Playing {
  position: QuizPosition;
  setup: Setup;
  act(action: Action): Promise<void>;
}

/** An answer or a command that crossed with the end of its question needs no word: the screen has moved on. */
export function showUnlessStale(error: unknown): void {
  if (!(error instanceof Refusal && error.code === "stale_prompt")) showError(error);
}

/** Returns the answer that is on its way for this question, and the function that sends one. */
export function useAnswer(question: Asked | null, act: Playing["act"]): [string | null, (given: string) => void] {
  const [sent, setSent] = useState<{ id: number; given: string } | null>(null);
  const pending = sent && sent.id === question?.id ? sent.given : null;
  const send = (given: string): void => {
    if (!question || pending !== null) return;
    const prompt = question.id;
    setSent({ id: prompt, given });
    act(question.hint === null ? { prompt, option: given } : { prompt, text: given }).catch((error) => {
      setSent(null);
      showUnlessStale(error);
    });
  };
  return [pending, send];
}
