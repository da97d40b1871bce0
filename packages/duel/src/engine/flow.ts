import type { About, CardId, Option, Prompt, PromptKind } from "@taoyuan/protocol/duel";
import type { Player } from "./state.ts";

/** A piece of the rules that may stop to ask. Run one with `yield*`. */
export type Flow<Outcome = void> = Iterable<Asking, Outcome, Answer[]>;

const DONE = { done: true, value: undefined } as const;
const FINISHED = { next: () => DONE };

/** The flow that has nothing to do. Running it allocates nothing, unlike a generator. */
export const NOTHING: Flow = { [Symbol.iterator]: () => FINISHED };

/** An option before it has an id. */
export type Offer = Omit<Option, "id">;

/** What a flow yields. It is resumed with every answer that was not a pass, in the order given. */
export interface Asking {
  kind: PromptKind;
  about: About | undefined;
  asked: { player: Player; options: Option[] }[];
  unusable?: Prompt["unusable"];
  /** Whether the first answer that is not a pass closes the question for everyone. */
  race?: boolean;
  onAnswer?(answer: Answer): void;
}

/** An answer within its option's bounds. A pick from a hand has become the card taken. */
export interface Answer {
  player: Player;
  option: Option;
  cards: CardId[];
  targets: Player[];
}

/** For a value that the rules guarantee, such as the one target of an option that needs one. */
export function sure<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new Error("the rules expected a value here");
  return value;
}
