import type { Seat } from "@taoyuan/protocol";
import type { Bar, View } from "@taoyuan/protocol/duel";
import { armed, leadOf } from "./selection.ts";
import type { Choice } from "./use-choice.ts";

/** What the prompt says of a seat while targets are being picked. */
export interface Aim {
  distance: number | null;
  /** Null if the seat can be picked. It is empty if the prompt gives no reason. */
  bar: Partial<Bar> | null;
}

/** Null while nothing is being aimed, and for the dead and the one who aims. */
export function aimAt(
  { prompt, selection, offer }: Pick<Choice, "prompt" | "selection" | "offer">,
  view: View,
  seat: Seat,
): Aim | null {
  if (!prompt || offer.targets.length === 0 || seat === view.seat || !view.seats[seat]?.alive) return null;
  const options = armed(prompt, selection).filter(
    (option) => option.targets && leadOf(option).every((lead) => selection.targets[0] === lead),
  );
  const distance = (options[0]?.distances ?? prompt.distances)?.[seat] ?? null;
  if (offer.targets.includes(seat)) return { distance, bar: null };
  return { distance, bar: options.flatMap(({ barred = [] }) => barred).find((bar) => bar.seat === seat) ?? {} };
}
