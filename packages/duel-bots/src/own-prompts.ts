import type { Seat } from "@taoyuan/protocol";
import { PASS, type Prompt } from "@taoyuan/protocol/duel";

/** One seat's own prompt, with the ids that the rules gave its options. */
export interface OwnPrompt {
  seat: Seat;
  own: Prompt;
  /** From each of those ids to the one in the person's prompt. */
  ids: Map<string, string>;
}

/** A person who holds several seats has the options of each in one prompt. `first` is the seat of one who holds one. */
export function promptsWithin(prompt: Prompt, first: Seat): OwnPrompt[] {
  const pass = prompt.options.filter(({ id }) => id === PASS);
  const active = prompt.options.filter(({ id }) => id !== PASS);
  return [...new Set(active.map(({ seat }) => seat))].map((seat) => {
    const options = active.filter((option) => option.seat === seat);
    const ids = new Map([...options.map(({ id }, place) => [String(place), id] as const), [PASS, PASS]]);
    if (seat === undefined) return { seat: first, own: prompt, ids };
    const own = options.map((option, place) => ({ ...option, id: String(place) }));
    return { seat, own: { ...prompt, seat, options: [...own, ...pass] }, ids };
  });
}
