import type { Seat } from "../basics.ts";
import type { Text } from "../text.ts";
import type { Form, Mode } from "./terms.ts";

/** What a player sees of a question before answering. */
export interface Asked {
  /** Counts from 1, and is the prompt's id. */
  id: number;
  form: Form;
  text: string;
  /** For verse, which line is wanted. */
  direction: "next" | "previous" | null;
  phonetic: string | null;
  /** English for the browser's voice. */
  speak: string | null;
  /** For a typed line: its author and title, as far as they don't give it away. */
  source?: string;
  /** What to type, in place of options: a word's first letter and a blank for each other, or a box for each character. */
  hint: string | null;
  options: { id: string; text: string }[];
}

export interface Prompt extends Asked {
  kind: "question";
  deadline: number | null;
}

/** What is shown once a question is answered. */
export type Reveal =
  | { kind: "poem"; title: string; author: string; sentences: string[] /** The one with the answer. */; at: number }
  | {
      kind: "term";
      word: string;
      phonetic: string | null;
      meaning: string /** The dictionary's entry. */;
      more: string | null;
      /** A word list's own. */
      example?: string;
    };

/** Places among code points: of a typed line's wrong characters, and of those of the answer that it lacks. */
export type Slips = { given: number[]; answer: number[] };

/** How one player did on one question. */
export interface Mark {
  /** An option's id, or the typed text, which is empty for "I don't know". Null if time ran out. */
  given: string | null;
  correct: boolean;
  /** For a line that was typed wrong. */
  slips?: Slips;
  ms: number;
  /** What it added to the score. */
  points: number;
}

export interface Setup {
  mode: Mode;
  /** Null in a review, which mixes them. */
  material: { name: Text; form: Form; unit?: string } | null;
  /** Null where the run is open-ended. */
  questions: number | null;
  /** The hall of fame that the run can enter. */
  board: string | null;
  /** Null when playing alone. */
  host: { seat: Seat; plays: boolean } | null;
  seats: number;
}

/** `finished`: the questions ran out. `stopped`: a player alone, or the host, ended it. */
export type EndReason = "finished" | "time" | "mistake" | "stopped";

/** A stretch of running time. */
export type Span = { at: number; deadline: number | null };

export type Event =
  | ({ type: "started" } & Setup)
  | ({ type: "counting_in" } & Span)
  | ({ type: "asked"; question: Asked } & Span)
  /** To the player, while a round's question is still open. */
  | { type: "chose"; given: string }
  /** To the host: how many have answered. */
  | { type: "counted"; answers: number }
  /** `answer` is the right option's id, or the word or line to type. */
  | { type: "solved"; answer: string; reveal: Reveal }
  | ({ type: "answered"; answer: string } & Mark)
  /** To the host, by seat. A seat that took no part in the question has null. */
  | { type: "marked"; marks: (Mark | null)[] }
  /** To nobody: the books of mistakes are written from it. */
  | { type: "graded"; bank: string; key: string; right: Seat[]; wrong: Seat[] }
  | ({ type: "standings"; scores: number[] } & Span)
  | { type: "paused"; left: number }
  | { type: "resumed"; deadline: number }
  | { type: "joined"; seat: Seat }
  | { type: "left"; seat: Seat }
  | { type: "returned"; seat: Seat }
  /** `ms` includes a race's penalties. */
  | { type: "ended"; reason: EndReason; ms: number; ranked: boolean };
