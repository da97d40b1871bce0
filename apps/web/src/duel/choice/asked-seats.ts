import type { Seat } from "@taoyuan/protocol";
import { isWindow, type Prompt } from "@taoyuan/protocol/duel";

/** The seats that a person who holds several may answer for. A window that none can use is no reason to turn to one. */
export function askedSeats(prompt: Prompt | null): Seat[] {
  if (prompt?.seat === undefined) return [];
  const able = [...new Set(prompt.options.flatMap(({ seat }) => seat ?? []))];
  return able.length > 0 || isWindow(prompt) ? able : [prompt.seat];
}

/** What the prompt asks of this one seat. */
export function promptAt(prompt: Prompt, seat: Seat): Prompt {
  if (prompt.seat === undefined) return prompt;
  return { ...prompt, seat, options: prompt.options.filter((option) => (option.seat ?? seat) === seat) };
}
