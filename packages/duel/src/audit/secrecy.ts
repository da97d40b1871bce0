// Non-interference: play a game, then play it again with all that one viewer never saw swapped about. Whatever that
// viewer receives must be the same.
import { eventsFor, Random, type Told } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import {
  type CardId,
  type Event,
  type EventOf,
  type Option,
  PASS,
  type Prompt,
  type Zone,
} from "@taoyuan/protocol/duel";
import { lendable } from "../engine/changes.ts";
import type { Ruleset } from "../engine/content.ts";
import type { Duel } from "../engine/duel.ts";
import { sure } from "../engine/flow.ts";
import { check, RandomTable, type Step, type Trial } from "./trial.ts";

type Viewer = Seat | null;
type Played = Step & { option: Option; received: string };

/** Of `steps` answers, `compared` could be given again with the other cards. `swapped` cards had not been seen. */
export type Coverage = { steps: number; compared: number; swapped: number };

/** Makes a reader of all that a person is sent, such as a bot, which gives what it makes of it. */
type Reader = (person: Seat) => (events: Event[], prompt: Prompt | null) => unknown;

function receiver(table: RandomTable, viewer: Viewer, reader?: Reader): (told: Told<Event>[]) => string {
  const { match } = table;
  const read = viewer === null ? undefined : reader?.(viewer);
  read?.(eventsFor(table.opening, viewer), null);
  return (told) => {
    const [events, prompt] = [eventsFor(told, viewer), viewer === null ? null : match.explainedPrompt(viewer)];
    return JSON.stringify([events, prompt, match.session.waiting, match.wakeAt(), read?.(events, prompt)]);
  };
}

/** Which cards the viewer had a right to see. That is worked out from the state, and never from what they were sent. */
class Rights {
  readonly seen = new Set<CardId>();
  /** The forms that the viewer has held, or anyone has shown. */
  readonly forms = new Set<string>();
  readonly #table: RandomTable;
  readonly #viewer: Viewer;
  readonly #showers: string[] | undefined;
  readonly #invoked = new Set<string>();
  #handsSeen: Seat[] = [];

  constructor(table: RandomTable, viewer: Viewer, showers: string[] | undefined) {
    this.#table = table;
    this.#viewer = viewer;
    this.#showers = showers;
  }

  /** Before each answer, since a viewer may die during it. */
  look(): void {
    this.#handsSeen = this.#table.state.players.flatMap(({ seat }) =>
      this.#table.seesHand(this.#viewer, seat) ? seat : [],
    );
  }

  note(told: Told<Event>[]): void {
    for (const { event, seenBy } of told) {
      if (event.type === "invoked") this.#invoked.add(event.skill);
      if (event.type === "form_shown") this.forms.add(event.hero);
      if (event.type === "forms_changed" && this.#holds(event.seat))
        for (const hero of event.heroes ?? []) this.forms.add(hero);
      if (event.type === "turn_began") this.#invoked.clear();
      if ("cards" in event && this.#mayKnow(event, seenBy === undefined))
        for (const card of event.cards ?? []) this.seen.add(card);
    }
    // One who comes to see a hand sees all that is in it.
    for (const { seat, hand } of this.#table.state.players)
      if (this.#table.seesHand(this.#viewer, seat)) for (const card of hand) this.seen.add(card);
  }

  #mayKnow(event: Event, isPublic: boolean): boolean {
    if (event.type === "peeked" || event.type === "arranged" || event.type === "looked") return this.#holds(event.seat);
    if (event.type === "hand_opened") return this.#table.seesHand(this.#viewer, event.seat);
    if (event.type !== "moved") return true;
    const isShown = isPublic && (this.#showers?.some((skill) => this.#invoked.has(skill)) ?? true);
    return isShown || this.#seesMove(event);
  }

  #seesMove({ from, fromSeat, fromPile, to, toSeat, toPile, by }: EventOf<"moved">): boolean {
    return this.#holds(by) || this.#sees(from, fromSeat, fromPile) || this.#sees(to, toSeat, toPile);
  }

  #sees(zone: Zone, seat: Seat | undefined, pile: string | undefined): boolean {
    if (zone === "hand") return this.#handsSeen.includes(sure(seat));
    return zone !== "deck" && (!pile || !this.#table.state.rules.secretPiles.has(pile) || this.#holds(seat));
  }

  #holds(seat: Seat | undefined): boolean {
    return seat !== undefined && this.#table.seatsOf(this.#viewer).includes(seat);
  }
}

/** Swaps about the heroes that could be anyone's forms, for all that the viewer knows. */
function swapForms(first: Duel, second: Duel, known: Set<string>, random: Random): void {
  const spare = first.pool.filter((hero) => !known.has(hero) && lendable(first.rules, hero).length > 0);
  const swap = new Map(random.shuffled(spare).map((hero, place) => [sure(spare[place]), hero]));
  second.pool = second.pool.map((hero) => swap.get(hero) ?? hero);
}

const SAME = ["seat", "use", "skill", "via", "of", "hero", "gains", "choice", "with"] as const;

/** The same move in the other game, where the option may have another id and a hidden card another face. */
function sameMove(table: RandomTable, { person, action, option }: Played, swap: Map<unknown, CardId>): Step | null {
  const cards = action.cards?.map((card) => swap.get(card) ?? card) ?? [];
  const fits = <Item>(chosen: Item[], { from = [] as Item[], min = 0, max = 0 } = {}): boolean =>
    chosen.length >= min && chosen.length <= max && chosen.every((each) => from.includes(each));
  const twin = table
    .prompt(person)
    .options.find(
      (other) =>
        (other.id === PASS) === (option.id === PASS) &&
        SAME.every((field) => other[field] === option[field]) &&
        fits(cards, other.cards) &&
        fits(action.targets ?? [], other.targets),
    );
  return twin ? { person, action: { ...action, option: twin.id, cards } } : null;
}

/**
 * `showers` are the only skills that may show everyone a card that goes from one hidden place to another; by default any
 * may. A player can give their hand away by what they do, so the comparison stops at a move that the other cards don't
 * allow. What a `reader` makes of it all must be the same too.
 */
export function auditSecrecy(rules: Ruleset, trial: Trial, showers?: string[], reader?: Reader): Coverage {
  const random = Random.fromText(`swap ${trial.seed}`);
  const [first, second] = [new RandomTable(rules, trial), new RandomTable(rules, trial)];
  const viewer = random.pick([...Array(first.match.people.count).keys(), null]);
  const rights = new Rights(first, viewer, showers);
  const [receive, receiveAgain] = [receiver(first, viewer, reader), receiver(second, viewer, reader)];
  const played: Played[] = [];
  for (const length = random.between(15, 200); played.length < length; ) {
    const step = first.next();
    const option = sure(first.prompt(step.person).options.find(({ id }) => id === step.action.option));
    rights.look();
    const told = first.apply(step);
    // The end reveals everything.
    if (first.match.result()) break;
    rights.note(told);
    played.push({ ...step, option, received: receive(told) });
  }

  const { deck, players, mode } = second.state;
  const unseen = deck.filter((card) => !rights.seen.has(card));
  const swap = new Map(random.shuffled(unseen).map((card, place) => [sure(unseen[place]), card]));
  deck.splice(0, deck.length, ...deck.map((card) => swap.get(card) ?? card));
  const masked = players.filter(({ seat, role }) => {
    return role && mode.roles?.[role]?.hidden && first.state.at(seat).alive && !first.seatsOf(viewer).includes(seat);
  });
  const roles = random.shuffled(masked.map(({ role }) => role));
  for (const [place, player] of masked.entries()) player.role = roles[place];

  swapForms(first.state, second.state, rights.forms, random);

  let compared = 0;
  for (const step of played) {
    const move = sameMove(second, step, swap);
    if (!move) break;
    const again = receiveAgain(second.apply(move));
    check(
      again === step.received,
      `viewer ${viewer} can tell unseen cards apart, by getting\n${step.received}\nor\n${again}`,
    );
    compared++;
  }
  return { steps: played.length, compared, swapped: unseen.length };
}
