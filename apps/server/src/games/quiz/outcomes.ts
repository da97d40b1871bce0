import { createHash } from "node:crypto";
import {
  type Asked,
  answerText,
  type Event,
  type Form,
  type Note,
  type Reveal,
  type Setup,
} from "@taoyuan/protocol/quiz";
import type { Lines } from "@taoyuan/quiz/questions";

/** How a player did on one entry of a bank, in one form. */
export interface Outcome {
  userId: string;
  id: string;
  bank: string;
  form: Form;
  key: string;
  /** Null in a review, whose entries are in the book already. */
  note: Note | null;
  missed: boolean;
  at: Date;
}

type Solution = Extract<Event, { type: "solved" }>;

export const cardId = (bank: string, form: Form, key: string): string =>
  createHash("sha256").update(`${bank} ${form} ${key}`).digest("hex").slice(0, 24);

export function termNote({
  word,
  phonetic,
  meaning,
  example,
}: Extract<Reveal, { kind: "term" }>): Omit<Note, "source"> {
  return { front: word, phonetic, back: meaning, example };
}

export function verseNote(
  { direction, cue, answer }: Lines,
  { author, title }: { author: string; title: string },
): Note {
  const [front, back] = direction === "next" ? [cue, answer] : [answer, cue];
  const poem = `${author}《${title}》`;
  return { front, phonetic: null, back, source: { zh: poem, en: poem } };
}

function noteOf(question: Asked, { answer, reveal }: Solution, { material }: Setup): Note | null {
  if (!material) return null;
  if (reveal.kind === "term") {
    return { ...termNote(reveal), source: material.name };
  }
  const direction = question.direction ?? "next";
  return verseNote({ direction, cue: question.text, answer: answerText(question, answer) }, reveal);
}

/**
 * What some events of a match mean for its players' books: each mistake once, and in a review the right answers too.
 * An answer counts only if its question is among the events. `people` is who holds each seat.
 */
export function outcomesOf(setup: Setup, events: { event: Event; at: Date }[], people: (string | null)[]): Outcome[] {
  const outcomes = new Map<string, Outcome>();
  let question: Asked | undefined;
  let solution: Solution | undefined;
  for (const { event, at } of events) {
    if (event.type === "asked") question = event.question;
    if (event.type === "solved") solution = event;
    if (event.type !== "graded" || !question || !solution) continue;

    const { bank, key, right, wrong } = event;
    const { form } = question;
    const id = cardId(bank, form, key);
    const note = noteOf(question, solution, setup);
    for (const seat of setup.mode === "review" ? [...right, ...wrong] : wrong) {
      const [userId, missed] = [people[seat], wrong.includes(seat)];
      if (userId) outcomes.set(`${userId} ${id}`, { userId, id, bank, form, key, note, missed, at });
    }
  }
  return [...outcomes.values()];
}
