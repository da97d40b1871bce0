// What a seat's events say of the answers that were given, which nobody is told as such.
import type { Seat } from "@taoyuan/protocol";
import { type CardId, type Event, type Option, PASS, type Pickable, type Prompt } from "@taoyuan/protocol/duel";
import type { Step } from "./route.ts";

/** These come from the hall's clocks and seating, and not from the rules. */
const BESIDE_THE_RULES: Event["type"][] = ["timed_out", "stood_in", "returned", "hand_closed"];

export function isByTheRules({ type }: Event): boolean {
  return !BESIDE_THE_RULES.includes(type);
}

export function cardsIn(event: Event): CardId[] {
  if (event.type === "asked") return event.about?.cards ?? [];
  if ("cardId" in event) return [event.cardId];
  return ("cards" in event && event.cards) || [];
}

/** The same for two events that differ only in which cards they name. A stored event's fields are in any order. */
export function outlineOf(event: Event): string {
  return JSON.stringify(event, (field, value) => {
    if (field === "cards" || field === "cardId") return value === undefined ? value : [value].flat().length;
    // These follow from the cards, so they are bound to differ until those are right.
    if (event.type === "pindian" ? field === "won" : event.type === "claim_settled" && typeof value === "boolean")
      return;
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
  });
}

/** The cards that these events show to have been in the seat's hand. */
export function cardsHeld(events: Event[], seat: Seat): CardId[] {
  return events.flatMap((event) => {
    if (event.type === "shown") return event.seat === seat ? event.cards : [];
    return event.type === "moved" && event.from === "hand" && event.fromSeat === seat ? cardsIn(event) : [];
  });
}

const distinct = <T>(lists: T[][]): T[][] => [...new Map(lists.map((list) => [list.join(), list])).values()];

/** The answers that could have led to `events`, likeliest first. They are all that was seen after the prompt. */
export function answersBehind(events: Event[], seat: Seat, { options }: Prompt): Step[] {
  const end = events.findIndex(({ type }) => type === "asked");
  const next = end < 0 ? events : events.slice(0, end + 1);
  const words = new Set(next.flatMap((event) => Object.values(event)));
  const isNamed = (word: string | undefined): number => (word === undefined ? 0 : words.has(word) ? 1 : -2);
  const hasActed = next.some(
    (event) => ("seat" in event && event.seat === seat) || cardsHeld([event], seat).length > 0,
  );
  const likelihood = ({ id, use, skill, choice, hero, gains }: Option): number =>
    id === PASS
      ? Number(!hasActed) - 0.5
      : 2 * isNamed(use) + 2 * isNamed(skill) + isNamed(hero) + isNamed(gains) + Math.max(0, isNamed(choice));
  return options
    .toSorted((one, other) => likelihood(other) - likelihood(one))
    .flatMap((option) =>
      cardsBehind(events, next, option).flatMap((cards) =>
        targetsBehind(next, option).map((targets) => ({ seat, option, cards, targets })),
      ),
    );
}

function cardsBehind(events: Event[], next: Event[], { cards: bounds }: Option): Pickable[][] {
  if (!bounds) return [[]];
  const { from, min, max } = bounds;
  const offered = (cards: CardId[]): Pickable[] => [...new Set(cards)].filter((card) => from.includes(card));
  // A choice may show only after a further question.
  const named = offered(events.flatMap(cardsIn));
  const lists = [offered(next.flatMap(cardsIn)), ...next.map((event) => offered(cardsIn(event)))];
  for (const event of events) {
    if (event.type !== "arranged") continue;
    const cards = offered(cardsIn(event));
    lists.unshift(cards.slice(0, event.top), cards.slice(-event.bottom));
  }
  const unnamed = from.filter((card) => !named.includes(card));
  if (from.includes("hand")) lists.push(["hand"]);
  const counts = next.flatMap((event) => (event.type === "moved" && !event.cards ? event.count : []));
  for (const count of [...counts, min]) lists.push([...unnamed, ...named].slice(0, count), named.slice(0, count));
  return distinct(lists.map((list) => list.slice(0, max)).filter(({ length }) => length >= min));
}

function targetsBehind(next: Event[], { targets: bounds }: Option): Seat[][] {
  if (!bounds) return [[]];
  const { from, min, max } = bounds;
  const lists = next.flatMap((event): Seat[][] => {
    const targets = ("targets" in event && event.targets) || [];
    return "victim" in event && event.victim !== undefined ? [[event.victim]] : [targets, targets.slice(1)];
  });
  return distinct(
    [...lists, ...from.map((seat) => [seat]), []]
      .map((list) => list.filter((seat) => from.includes(seat)))
      .filter(({ length }) => length >= min && length <= max),
  );
}
