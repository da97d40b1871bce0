import type { Seat } from "@taoyuan/protocol";
import type { Action, Prompt, View } from "@taoyuan/protocol/duel";
import { useMemo, useState } from "react";
import { askedSeats, promptAt } from "./asked-seats.ts";

/** The table from one of the viewer's seats. */
export interface Front {
  /** Its `seat` is the one in front. */
  view: View;
  prompt: Prompt | null;
  asked: Seat[];
  turnTo(seat: Seat): void;
}

/** Puts a seat that is asked in front. It stays there until another is asked, or it dies. */
export function useFront(view: View, prompt: Prompt | null, advice: Action | null): Front {
  const [kept, keep] = useState({ seat: view.seat, advice });
  const asked = askedSeats(prompt);
  const living = view.held.filter((seat) => view.seats[seat]?.alive);
  const among = [asked, living].find((seats) => seats.length > 0) ?? view.held;
  const advised = advice === kept.advice ? undefined : prompt?.options.find(({ id }) => id === advice?.option)?.seat;
  const seat = among.find((each) => each === (advised ?? kept.seat)) ?? among[0] ?? null;
  if (seat !== kept.seat || advice !== kept.advice) keep({ seat, advice });
  return {
    view: useMemo(() => ({ ...view, seat }), [view, seat]),
    prompt: useMemo(() => (prompt && seat !== null ? promptAt(prompt, seat) : prompt), [prompt, seat]),
    asked,
    turnTo: (next) => keep({ seat: next, advice }),
  };
}
