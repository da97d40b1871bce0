import { createHash } from "node:crypto";
import { type Asked, answerText, type Event, type Form, type Note, type Setup } from "@taoyuan/protocol/quiz";
import type { Finished } from "../../matches/hosted-game.ts";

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
}

type Solution = Extract<Event, { type: "solved" }>;

function noteOf(question: Asked, { answer, reveal }: Solution, { material }: Setup): Note | null {
  if (!material) return null;
  if (reveal.kind === "term") {
    return { front: reveal.word, phonetic: reveal.phonetic, back: reveal.meaning, source: material.name };
  }
  const line = answerText(question, answer);
  const [front, back] = question.direction === "next" ? [question.text, line] : [line, question.text];
  const poem = `${reveal.author}《${reveal.title}》`;
  return { front, phonetic: null, back, source: { zh: poem, en: poem } };
}

/** What a match means for its players' books: each mistake once, and in a review the right answers too. */
export function outcomesOf(events: Event[], seats: Finished["seats"]): Outcome[] {
  const outcomes = new Map<string, Outcome>();
  let setup: Setup | undefined;
  let question: Asked | undefined;
  let solution: Solution | undefined;
  for (const event of events) {
    if (event.type === "started") setup = event;
    if (event.type === "asked") question = event.question;
    if (event.type === "solved") solution = event;
    if (event.type !== "graded" || !setup || !question || !solution) continue;

    const { bank, key, right, wrong } = event;
    const { form } = question;
    const id = createHash("sha256").update(`${bank} ${form} ${key}`).digest("hex").slice(0, 24);
    const note = noteOf(question, solution, setup);
    for (const seat of setup.mode === "review" ? [...right, ...wrong] : wrong) {
      const userId = seats[seat]?.userId;
      if (userId) outcomes.set(`${userId} ${id}`, { userId, id, bank, form, key, note, missed: wrong.includes(seat) });
    }
  }
  return [...outcomes.values()];
}
