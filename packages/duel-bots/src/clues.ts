// What a player's doing nothing says about the cards that they hold.
import { sure } from "@taoyuan/duel/pack";
import type { Seat } from "@taoyuan/protocol";
import type { Event, View } from "@taoyuan/protocol/duel";

/** It bears on every card that is in the seat's hand at this moment. */
export type Clue = [seat: Seat, what: string];

export class Clues {
  /** The question that is open, until a card answers it. */
  #unanswered: View["waiting"] = null;

  /** `view` is as it was before the event. */
  see(event: Event, view: View): Clue[] {
    const clues: Clue[] = [];
    const question = this.#unanswered;
    // What follows an answer comes before any other event, so anything else means that all have passed.
    if (question && !["timed_out", "stood_in", "returned"].includes(event.type)) {
      this.#unanswered = null;
      if (!isAnswerTo(question, event)) clues.push(...whatPassingSays(question, view));
    }
    if (event.type === "asked") this.#unanswered = event;
    if (
      event.type === "moved" &&
      event.reason === "discard" &&
      view.phase === "discard" &&
      event.fromSeat === view.turn
    )
      clues.push([event.fromSeat, "kept in a discard"]);
    return clues;
  }
}

function isAnswerTo({ seats }: NonNullable<View["waiting"]>, event: Event): boolean {
  if (event.type === "moved") return seats.includes(event.fromSeat ?? -1) && event.reason !== "death";
  return ["used", "played", "invoked", "claimed"].includes(event.type) && "seat" in event && seats.includes(event.seat);
}

function whatPassingSays({ seats, kind, about = {} }: NonNullable<View["waiting"]>, view: View): Clue[] {
  const { need, count = kind === "nullify" ? 0 : 1, source, target, card } = about;
  const seat = sure(seats[0]);
  const { hp, maxHp, marks, team } = sure(view.seats[seat]);
  if (kind === "play") {
    const facts = [
      "kept in play",
      marks.slash ? "had slashed" : "had not slashed",
      hp < maxHp ? "was hurt" : "was whole",
    ];
    return facts.map((fact) => [seat, fact]);
  }
  if (kind === "respond" && count === 1) return [[seat, `gave no ${need}${hp > 2 ? "" : " in danger"}`]];
  if (
    kind === "rescue" &&
    count === 1 &&
    (target === seat || (team !== undefined && team === view.seats[sure(target)]?.team))
  )
    return [[seat, "gave no rescue"]];
  if (kind !== "nullify") return [];
  const loser = count % 2 === 0 ? target : source;
  const isHostile = source !== target || source === undefined;
  return loser !== undefined && isHostile && seats.includes(loser)
    ? [[loser, count > 0 ? "let a nullify by" : `let ${card} by`]]
    : [];
}
