import type { Seat } from "@taoyuan/protocol";
import {
  type Bounds,
  type Option,
  PASS,
  type Prompt,
  type UnusableReason,
  unusableReason,
} from "@taoyuan/protocol/duel";
import type { Choice } from "../engine/session.ts";
import type { Player } from "../engine/state.ts";
import { findCards } from "./faces.ts";
import { LETTERS, labelOf, type Stage } from "./stage.ts";

/** Cards, a target, or fields of the option. */
type Detail = string | Actor | { [Field in keyof Option]?: Option[Field] | Actor };
type Fit = (option: Option) => boolean;

const asItself: Fit = (option) => Boolean(option.use) && !option.skill;

/**
 * One seat of a scene. A move takes cards as strings, targets as actors, and further fields that the option must have
 * as an object: `A.invokes("lijian", "dodge♦2", { with: C }, B)`.
 *
 * Whatever a test doesn't mention is declined. A move declines up to the first prompt that allows it, and reading an
 * outcome such as `hp` declines up to the next prompt that is a play prompt or can't be declined.
 */
export class Actor {
  readonly seat: Seat;
  readonly #stage: Stage;

  constructor(stage: Stage, seat: Seat) {
    this.#stage = stage;
    this.seat = seat;
  }

  /** Uses a card as itself. */
  uses(card: string, ...rest: Detail[]): void {
    this.#move(asItself, [card, ...rest]);
  }

  /** The same move, under the verb that the rules have for a card that is only handed in. */
  plays(card: string): void {
    this.uses(card);
  }

  invokes(skill: string, ...rest: Detail[]): void {
    this.#move((option) => option.skill === skill, rest, `the skill ${skill}`);
  }

  /** Answers a question that a card or skill already under way asks, or recasts. */
  chooses(...rest: Detail[]): void {
    this.#move((option) => !option.use && !option.skill, rest);
  }

  declines(label: string): void {
    this.awaits(label);
    this.#stage.session.answer(this.seat, { option: PASS });
  }

  endsPlay(): void {
    this.declines("play");
  }

  /** Goes on to this seat's next prompt with that label, and gives it. */
  awaits(label: string): Prompt {
    return this.#stage.reach(this.seat, `a ${label} prompt`, (prompt) =>
      labelOf(prompt) === label ? prompt : undefined,
    );
  }

  canUse(card: string, ...rest: Detail[]): boolean {
    return this.#findChoice(this.awaits("play"), asItself, [card, ...rest]) !== undefined;
  }

  canInvoke(skill: string, ...rest: Detail[]): boolean {
    return this.#findChoice(this.awaits("play"), (option) => option.skill === skill, rest) !== undefined;
  }

  whyNot(card: string): UnusableReason | undefined {
    const [id] = findCards(card, this.player.hand, this.#stage.session.duel.rules.cards) ?? [];
    return id === undefined ? undefined : unusableReason(this.awaits("play"), id);
  }

  #move(fits: Fit, args: Detail[], what = "a move"): void {
    const wanted = `${what} with ${JSON.stringify(args, (_, arg) => (arg instanceof Actor ? LETTERS[arg.seat] : arg))}`;
    const choice = this.#stage.reach(this.seat, wanted, (prompt) => this.#findChoice(prompt, fits, args));
    this.#stage.session.answer(this.seat, choice);
  }

  get player(): Player {
    return this.#stage.settled().at(this.seat);
  }

  get hp(): number {
    return this.player.hp;
  }

  get alive(): boolean {
    return this.player.alive;
  }

  get chained(): boolean {
    return this.player.chained;
  }

  get hand(): string {
    return this.#stage.faces(this.player.hand);
  }

  get handSize(): number {
    return this.player.hand.length;
  }

  get equipped(): string {
    return this.#stage.faces(this.player.equipment);
  }

  get judgement(): string {
    return this.#stage.faces(this.player.judgement.map(({ card }) => card));
  }

  get faceDown(): boolean {
    return this.player.faceDown;
  }

  get maxHp(): number {
    return this.player.maxHp;
  }

  get skills(): string[] {
    return this.player.skills;
  }

  get marks(): Record<string, number> {
    return this.player.marks;
  }

  pile(id: string): string {
    return this.#stage.faces(this.player.piles[id] ?? []);
  }

  /** The labels of all its prompts so far but play prompts, with those that it could only decline. */
  get asked(): string[] {
    return this.#stage.promptsOf(this.seat).map(labelOf);
  }

  /** The skills and cards that those prompts really offered. */
  get offered(): string[] {
    return this.#stage
      .promptsOf(this.seat)
      .flatMap(({ options }) => options.flatMap(({ skill, use }) => skill ?? use ?? []));
  }

  #findChoice(prompt: Prompt, fits: Fit, details: Detail[]): Choice | undefined {
    const written = details.filter((detail) => typeof detail === "string").join(" ");
    const targets = details.filter((detail) => detail instanceof Actor).map(({ seat }) => seat);
    const fields = Object.entries(details.find((detail) => detail.constructor === Object) ?? {});
    const counts = (bounds: Bounds<unknown> | undefined, { length }: unknown[]): boolean =>
      length >= (bounds?.min ?? 0) && length <= (bounds?.max ?? 0);
    for (const option of prompt.options) {
      if (option.id === PASS || !fits(option)) continue;
      if (
        !fields.every(
          ([field, value]) => option[field as keyof Option] === (value instanceof Actor ? value.seat : value),
        )
      )
        continue;
      const cards = findCards(written, option.cards?.from ?? [], this.#stage.session.duel.rules.cards);
      if (!cards || !counts(option.cards, cards) || !counts(option.targets, targets)) continue;
      if (targets.every((seat) => option.targets?.from.includes(seat))) return { option: option.id, cards, targets };
    }
  }
}
