// What a player's doing nothing says about the cards that they hold.
import type { Ruleset } from "@taoyuan/duel";
import { inAttackRange, sure } from "@taoyuan/duel/pack";
import { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import { type Event, SLOTS, type View } from "@taoyuan/protocol/duel";
import { tableIn } from "./search.ts";

/** It bears on every card that is in the seat's hand at this moment. */
export type Clue = [seat: Seat, what: string];

/** Whoever discards one of these has kept cards that are as good. */
const TELLING = ["slash", "dodge", "peach", "wine", "nullify"];

export class Clues {
  readonly #rules: Ruleset;
  /** The question that is open, until a card answers it. */
  #unanswered: View["waiting"] = null;

  constructor(rules: Ruleset) {
    this.#rules = rules;
  }

  /** `view` is as it was before the event. */
  see(event: Event, view: View): Clue[] {
    const clues: Clue[] = [];
    const question = this.#unanswered;
    // What follows an answer comes before any other event, so anything else means that all have passed.
    if (question && !["timed_out", "stood_in", "returned"].includes(event.type)) {
      this.#unanswered = null;
      if (!isAnswerTo(question, event)) clues.push(...whatPassingSays(this.#rules, question, view));
    }
    if (event.type === "asked") this.#unanswered = event;
    if (
      event.type === "moved" &&
      event.reason === "discard" &&
      view.phase === "discard" &&
      event.fromSeat === view.turn
    ) {
      const families = (event.cards ?? []).map((card) => sure(this.#rules.cards[card]).rule.family);
      const facts = [
        "kept in a discard",
        ...TELLING.flatMap((one) => (families.includes(one) ? `gave up ${one}` : [])),
      ];
      for (const fact of facts) clues.push([event.fromSeat, fact]);
    }
    return clues;
  }
}

function isAnswerTo({ seats }: NonNullable<View["waiting"]>, event: Event): boolean {
  if (event.type === "moved") return seats.includes(event.fromSeat ?? -1) && event.reason !== "death";
  return ["used", "played", "invoked", "claimed"].includes(event.type) && "seat" in event && seats.includes(event.seat);
}

function whatPassingSays(
  rules: Ruleset,
  { seats, kind, about = {} }: NonNullable<View["waiting"]>,
  view: View,
): Clue[] {
  const { need, count = kind === "nullify" ? 0 : 1, source, target, card } = about;
  const seat = sure(seats[0]);
  const { hp, team } = sure(view.seats[seat]);
  if (kind === "play") return factsOfPlayEnded(rules, seat, view).map((fact) => [seat, fact]);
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

/** A card that could have been used and wasn't is unlikely to be there. One that couldn't may well be. */
function factsOfPlayEnded(rules: Ruleset, seat: Seat, view: View): string[] {
  const duel = tableIn(rules, view, Random.cheap(0));
  const player = duel.at(seat);
  const reaches = inAttackRange(duel, player).length > 0;
  return [
    "kept in play",
    player.marks.slash ? "had slashed" : reaches ? "had not slashed" : "reached nobody",
    player.hp < player.maxHp ? "was hurt" : "was whole",
    ...SLOTS.flatMap((slot) => (duel.equipped(player, slot) ? [] : `wore no ${slot}`)),
  ];
}
