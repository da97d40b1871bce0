import { Refusal, type Seat } from "@taoyuan/protocol";
import { type Action, type Bounds, type EndReason, PASS, type Prompt } from "@taoyuan/protocol/duel";
import { toAnswer } from "./ask.ts";
import { type Duel, GAME_OVER } from "./duel.ts";
import { type Answer, type Asking, type Flow, sure } from "./flow.ts";

/** An action without the prompt's id. */
export type Choice = Omit<Action, "prompt">;

/** Runs the rules from question to question. It knows nothing of clocks. */
export class Session {
  readonly duel: Duel;
  readonly #flow: Iterator<Asking, void, Answer[]>;
  #asking: Asking | null = null;
  #answers: Answer[] = [];
  #waiting: Seat[] = [];
  #prompts: Prompt[] = [];
  #lastId = 0;

  constructor(duel: Duel, flow: Flow) {
    this.duel = duel;
    this.#flow = flow[Symbol.iterator]();
    this.#advance();
  }

  /** The seats with an open prompt, which are none only once the game is over. */
  get waiting(): readonly Seat[] {
    return this.#waiting;
  }

  prompt(seat: Seat): Prompt | null {
    return this.#prompts[this.#waiting.indexOf(seat)] ?? null;
  }

  /** Answers a seat's open prompt. An answer outside its bounds throws a `Refusal` and changes nothing. */
  answer(seat: Seat, choice: Choice): void {
    const prompt = this.prompt(seat);
    if (!prompt) throw new Refusal("stale_prompt");
    const { cards = [], targets = [] } = choice;
    const option = prompt.options.find(({ id }) => id === choice.option);
    if (!option) throw new Refusal("illegal_action", "the prompt has no such option");
    if (!within(option.cards, cards)) throw new Refusal("illegal_action", "the cards are outside the option's bounds");
    if (!within(option.targets, targets))
      throw new Refusal("illegal_action", "the targets are outside the option's bounds");

    const { race, onAnswer } = sure(this.#asking);
    if (option.id !== PASS) {
      const answer = toAnswer(this.duel, this.duel.at(seat), option, cards, targets);
      this.#answers.push(answer);
      onAnswer?.(answer);
    }
    if (this.#waiting.length === 1 || (race && option.id !== PASS)) this.#advance();
    else {
      this.#prompts = this.#prompts.filter((other) => other !== prompt);
      this.#waiting = this.#waiting.filter((other) => other !== seat);
    }
  }

  /** Ends the game from outside the rules. */
  stop(winners: Seat[], reason: EndReason): void {
    this.duel.conclude(winners, reason);
    this.#open(null);
  }

  #advance(): void {
    try {
      this.#open(this.#flow.next(this.#answers).value ?? null);
    } catch (thrown) {
      if (thrown !== GAME_OVER) throw thrown;
      this.#open(null);
    }
  }

  #open(asking: Asking | null): void {
    this.#asking = asking;
    this.#answers = [];
    if (!asking) {
      this.#waiting = [];
      this.#prompts = [];
      return;
    }
    const { kind, about, unusable, asked } = asking;
    const id = ++this.#lastId;
    this.#waiting = asked.map(({ player }) => player.seat);
    this.#prompts = asked.map(({ options }) => ({ id, kind, deadline: null, about, options, unusable }));
  }
}

function within<T>(bounds: Bounds<T> | undefined, chosen: T[]): boolean {
  if (!bounds) return chosen.length === 0;
  if (chosen.length < bounds.min || chosen.length > bounds.max) return false;
  return chosen.every((item, index) => bounds.from.includes(item) && chosen.indexOf(item) === index);
}
