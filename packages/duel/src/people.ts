// The hall seats people, and the rules know only seats. Here the two meet: one person may hold several seats.
import type { Told } from "@taoyuan/game";
import { Refusal, type Result, type Seat } from "@taoyuan/protocol";
import { type Event, MOST_SEATS, PASS, type Prompt } from "@taoyuan/protocol/duel";
import type { Outcome } from "./engine/duel.ts";
import { sure } from "./engine/flow.ts";
import type { Choice, Session } from "./engine/session.ts";

/** A place among the match's players. */
export type Person = number;

/** The game as its people get it: events, prompts and the result. */
export class People {
  readonly #session: Session;
  readonly #holders: Person[];
  readonly #seats: Seat[][];
  /** Each person is their seat, so nothing needs translating. */
  readonly #plain: boolean;

  constructor(session: Session, holders: Person[] | undefined) {
    this.#session = session;
    this.#plain = !holders;
    this.#holders = holders ?? session.duel.players.map(({ seat }) => seat);
    this.#seats = Array.from({ length: Math.max(...this.#holders) + 1 }, (_, person) =>
      this.#holders.flatMap((holder, seat) => (holder === person ? [seat] : [])),
    );
  }

  get count(): number {
    return this.#seats.length;
  }

  at(seat: Seat): Person {
    return sure(this.#holders[seat]);
  }

  seatsOf(person: Person): Seat[] {
    return this.#seats[person] ?? [];
  }

  /** Where several of the person's seats are asked at once, it has the options of each. */
  prompt(person: Person): Prompt | null {
    if (this.#plain) return this.#session.prompt(person);
    const asked = this.#asked(person);
    const [first] = asked;
    if (!first) return null;
    const options = asked.flatMap(({ seat, prompt }) =>
      prompt.options.flatMap((option) => (option.id === PASS ? [] : { ...option, id: `${seat}:${option.id}`, seat })),
    );
    // Each answer makes it a new question, so that one sent twice can't answer for the next seat.
    const id = (first.prompt.id + 1) * MOST_SEATS - asked.length;
    const pass = first.prompt.options.filter((option) => option.id === PASS);
    return { ...first.prompt, id, seat: first.seat, options: [...options, ...pass] };
  }

  answer(person: Person, choice: Choice): void {
    if (this.#plain) this.#session.answer(person, choice);
    else if (choice.option === PASS) for (const { seat } of this.#asked(person)) this.#session.answer(seat, choice);
    else {
      const seat = this.prompt(person)?.options.find(({ id }) => id === choice.option)?.seat;
      if (seat === undefined) throw new Refusal("illegal_action", "the prompt has no such option");
      this.#session.answer(seat, { ...choice, option: choice.option.slice(`${seat}:`.length) });
    }
  }

  /** A person sees whatever one of their seats sees. */
  address(told: Told<Event>[]): Told<Event>[] {
    if (this.#plain) return told;
    return told
      .filter(({ event }) => event.type !== "hand_closed" || !this.#stillSees(this.at(event.from), event.seat))
      .map((each) => (each.seenBy ? { ...each, seenBy: this.#peopleAt(each.seenBy) } : each));
  }

  result(outcome: Outcome): Result {
    if (this.#plain) return outcome;
    const { winners, reason, scores } = outcome;
    const sums = scores && this.#seats.map((seats) => seats.reduce((sum, seat) => sum + sure(scores[seat]), 0));
    return { winners: this.#peopleAt(winners), reason, scores: sums };
  }

  #asked(person: Person): { seat: Seat; prompt: Prompt }[] {
    return this.seatsOf(person).flatMap((seat) => {
      const prompt = this.#session.prompt(seat);
      return prompt ? { seat, prompt } : [];
    });
  }

  #peopleAt(seats: Seat[]): Person[] {
    return [...new Set(seats.map((seat) => this.at(seat)))];
  }

  #stillSees(person: Person, owner: Seat): boolean {
    const { duel } = this.#session;
    return this.#peopleAt(duel.confidants(duel.at(owner))).includes(person);
  }
}
