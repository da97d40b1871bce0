import { type Card, type CardInput, createEmptyCard, fsrs, Rating } from "ts-fsrs";
import { type Calendar, DAY } from "../../platform/calendar.ts";

// One step of learning: an entry stays in today's review until it is answered rightly once.
const scheduler = fsrs({ learning_steps: ["10m"], relearning_steps: ["10m"] });

/** FSRS counts days in UTC, so it is told only the dates in the hall's calendar. */
const dateIn = (calendar: Calendar, time: number): Date => new Date(calendar.day(time));

/** The first moment of a later day. Counting to the noon before it leaves out any change of the clocks. */
function daysAfter(calendar: Calendar, time: number, days: number): Date {
  return calendar.endOfDay(calendar.endOfDay(time).getTime() + (days - 1.5) * DAY);
}

/** What FSRS makes of an answer. `memory` is null for an entry's first mistake. */
export function reschedule(
  memory: CardInput | null,
  missed: boolean,
  at: Date,
  calendar: Calendar,
): { memory: Card; due: Date } {
  const last = new Date(memory?.last_review ?? 0).getTime();
  // Another node's clock may be ahead, and FSRS refuses a review that comes before the last.
  const now = Math.max(at.getTime(), last);
  const today = dateIn(calendar, now);
  const before = memory ? { ...memory, last_review: dateIn(calendar, last) } : createEmptyCard(today);
  const { card } = scheduler.next(before, today, missed ? Rating.Again : Rating.Good);
  const due = missed || !card.scheduled_days ? at : daysAfter(calendar, now, card.scheduled_days);
  return { memory: { ...card, due, last_review: new Date(now) }, due };
}

/** How well an entry is known, in FSRS's measures: `stability` is in days, and `difficulty` from 1 to 10. */
export function progressOf({ reps, lapses, stability, difficulty, last_review }: CardInput): object {
  const reviewedAt = last_review ? new Date(last_review).getTime() : null;
  return { reviews: reps, lapses, stability, difficulty, reviewedAt };
}
