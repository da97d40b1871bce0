import { type Card, type CardInput, createEmptyCard, fsrs, Rating } from "ts-fsrs";

// One step of learning: an entry stays in today's review until it is answered rightly once.
const scheduler = fsrs({ learning_steps: ["10m"], relearning_steps: ["10m"] });

/** What FSRS makes of an answer. `memory` is null for an entry's first mistake. */
export function reschedule(memory: CardInput | null, missed: boolean, at: Date): { memory: Card; due: Date } {
  // Another node's clock may be ahead, and FSRS refuses a review that comes before the last.
  const now = new Date(Math.max(at.getTime(), new Date(memory?.last_review ?? 0).getTime()));
  const { card } = scheduler.next(memory ?? createEmptyCard(now), now, missed ? Rating.Again : Rating.Good);
  // A mistake just before midnight is today's as well.
  return { memory: card, due: missed ? at : card.due };
}

/** How well an entry is known, in FSRS's measures: `stability` is in days, and `difficulty` from 1 to 10. */
export function progressOf({ reps, lapses, stability, difficulty, last_review }: CardInput): object {
  const reviewedAt = last_review ? new Date(last_review).getTime() : null;
  return { reviews: reps, lapses, stability, difficulty, reviewedAt };
}
