import type { Seat } from "../basics.ts";
import type { Asked, Event, Mark, Reveal, Setup } from "./events.ts";

export interface Solved {
  question: Asked;
  answer: string;
  reveal: Reveal;
  /** The viewer's own. */
  mark: Mark | null;
  /** Everyone's, by seat: only the host has them. */
  marks: (Mark | null)[] | null;
}

export interface View {
  seat: Seat | null;
  setup: Setup | null;
  phase: "counting_in" | "question" | "standings" | "ended";
  /** Counts the phases. */
  step: number;
  /** The phase's clock, in running time. A pause moves its deadline, and leaves its length. */
  clock: { deadline: number; length: number } | null;
  /** While paused, the time that is left of the phase. */
  pausedWith: number | null;
  question: Asked | null;
  /** The viewer's answer to the open question. */
  given: string | null;
  answers: number;
  solved: Solved[];
  scores: number[];
  left: Seat[];
  ending: Omit<Extract<Event, { type: "ended" }>, "type"> | null;
}

export function emptyView(seat: Seat | null): View {
  return {
    seat,
    setup: null,
    phase: "counting_in",
    step: 0,
    clock: null,
    pausedWith: null,
    question: null,
    given: null,
    answers: 0,
    solved: [],
    scores: [],
    left: [],
    ending: null,
  };
}

function enter(view: View, phase: View["phase"], at: number, deadline: number | null): View {
  const clock = deadline === null ? null : { deadline, length: deadline - at };
  return { ...view, phase, step: view.step + 1, clock, pausedWith: null, question: null, given: null, answers: 0 };
}

function amendLatest(view: View, changes: Partial<Solved>): View {
  const latest = view.solved.length - 1;
  return { ...view, solved: view.solved.map((each, place) => (place === latest ? { ...each, ...changes } : each)) };
}

export function reduce(view: View, event: Event): View {
  switch (event.type) {
    case "started": {
      const { type: _, ...setup } = event;
      return { ...view, setup, scores: Array.from({ length: setup.seats }, () => 0) };
    }
    case "counting_in":
      return enter(view, "counting_in", event.at, event.deadline);
    case "asked":
      return { ...enter(view, "question", event.at, event.deadline), question: event.question };
    case "chose":
      return { ...view, given: event.given };
    case "counted":
      return { ...view, answers: event.answers };
    case "solved": {
      const { question } = view;
      const { answer, reveal } = event;
      if (!question) return view;
      return { ...view, solved: [...view.solved, { question, answer, reveal, mark: null, marks: null }] };
    }
    case "answered": {
      const { type: _, answer: __, ...mark } = event;
      const scores = view.scores.map((score, seat) => (seat === view.seat ? score + mark.points : score));
      return amendLatest({ ...view, scores }, { mark });
    }
    case "marked":
      return amendLatest(view, { marks: event.marks });
    case "graded":
      return view;
    case "standings":
      return { ...enter(view, "standings", event.at, event.deadline), scores: event.scores };
    case "paused":
      return { ...view, pausedWith: event.left };
    case "resumed":
      return { ...view, pausedWith: null, clock: view.clock && { ...view.clock, deadline: event.deadline } };
    case "joined":
      return { ...view, scores: [...view.scores, 0] };
    case "left":
      return { ...view, left: [...view.left, event.seat] };
    case "returned":
      return { ...view, left: view.left.filter((seat) => seat !== event.seat) };
    case "ended": {
      const { type: _, ...ending } = event;
      return { ...enter(view, "ended", 0, null), ending };
    }
    default:
      // A newer hall may tell of more.
      event satisfies never;
      return view;
  }
}

/** An answer as it reads: the option's text, or what was typed. */
export function answerText({ options }: Asked, answer: string): string {
  return options.find(({ id }) => id === answer)?.text ?? answer;
}
