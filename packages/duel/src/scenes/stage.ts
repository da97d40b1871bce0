import { eventsFor, type Told } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import {
  type CardId,
  type Event,
  type EventOf,
  emptyView,
  PASS,
  type Prompt,
  reduce,
  type View,
} from "@taoyuan/protocol/duel";
import type { Duel, Outcome } from "../engine/duel.ts";
import { sure } from "../engine/flow.ts";
import type { Session } from "../engine/session.ts";
import { facesOf } from "./faces.ts";

/** What a test calls a prompt: its skill or card if it has a sentence of its own, and otherwise its kind. */
export function labelOf({ kind, about }: Prompt): string {
  return kind === "skill" || kind === "card" ? sure(about?.[kind]) : kind;
}

export const LETTERS = ["A", "B", "C", "D", "E", "F", "G", "H"] as const;

type Viewer = { seat: Seat };

/** The game under a scene. Like an actor's, its outcomes are read after declining whatever is still open. */
export class Stage {
  readonly session: Session;
  readonly #prompts = new Map<Prompt, Seat>();
  readonly #told: Told<Event>[] = [];

  constructor(session: Session) {
    this.session = session;
  }

  /** Declines prompts until `find` makes something of the seat's. */
  reach<Found>(seat: Seat, wanted: string, find: (prompt: Prompt) => Found | undefined): Found {
    const { session } = this;
    do {
      this.#record();
      const prompt = session.prompt(seat);
      const found = prompt && find(prompt);
      if (found) return found;
    } while (this.#declineOne());
    const open = session.waiting.map((other) => `${LETTERS[other]}'s ${labelOf(sure(session.prompt(other)))} prompt`);
    throw new Error(`${LETTERS[seat]} never got ${wanted}; the game stopped at ${open.join(" and ") || "its end"}`);
  }

  settled(): Duel {
    do this.#record();
    while (this.#declineOne());
    return this.session.duel;
  }

  promptsOf(seat: Seat): Prompt[] {
    this.settled();
    return [...this.#prompts].flatMap(([prompt, asked]) => (asked === seat && prompt.kind !== "play" ? [prompt] : []));
  }

  faces(cards: CardId[]): string {
    return facesOf(cards, this.session.duel.rules.cards);
  }

  #record(): void {
    for (const seat of this.session.waiting) this.#prompts.set(sure(this.session.prompt(seat)), seat);
    this.#told.push(...sure(this.session.duel.log).drain());
  }

  #declineOne(): boolean {
    const [seat = 0] = this.session.waiting;
    const prompt = this.session.prompt(seat);
    if (!prompt || prompt.kind === "play" || prompt.options.at(-1)?.id !== PASS) return false;
    this.session.answer(seat, { option: PASS });
    return true;
  }

  get result(): Outcome | null {
    return this.settled().outcome;
  }

  get turn(): Seat {
    return this.settled().turn;
  }

  get discard(): string {
    return this.faces(this.settled().discard);
  }

  /** The events of one type, as an actor sees them, or else a spectator. */
  events<Type extends Event["type"]>(type?: Type, viewer?: Viewer): EventOf<Type>[] {
    this.settled();
    const seen = eventsFor(this.#told, viewer?.seat ?? null);
    return seen.filter((event): event is EventOf<Type> => !type || event.type === type);
  }

  view(viewer?: Viewer): View {
    this.settled();
    return eventsFor(this.#told, viewer?.seat ?? null).reduce(reduce, emptyView(viewer?.seat ?? null));
  }
}
