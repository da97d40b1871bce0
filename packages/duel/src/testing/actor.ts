import { unusableReason } from "@taoyuan/protocol/duel";
import { facesOf, findCards } from "./faces.ts";

/** What a test calls a prompt: its skill or card if it has a sentence of its own, and otherwise its kind. */
export const labelOf = ({ kind, about }) => (kind === "skill" ? about.skill : kind === "card" ? about.card : kind);

/**
 * One seat of a scene. A move takes cards as strings, targets as actors, and further fields that the option must have
 * as an object: `A.invokes("lijian", "dodge♦2", { with: C }, B)`.
 *
 * Whatever a test doesn't mention is declined. A move declines up to the first prompt that allows it, and reading an
 * outcome such as `hp` declines up to the next prompt that is a play prompt or can't be declined.
 */
export class Actor {
  #stage;

  constructor(stage, seat) {
    this.#stage = stage;
    this.seat = seat;
  }

  /** Uses a card as itself. */
  uses(card, ...rest) {
    this.#move(asItself, [card, ...rest]);
  }

  /** The same move, under the verb that the rules have for a card that is only handed in. */
  plays(card) {
    this.uses(card);
  }

  invokes(skill, ...rest) {
    this.#move((option) => option.skill === skill, rest);
  }

  /** Answers a question that a card or skill already under way asks, or recasts. */
  chooses(...rest) {
    this.#move((option) => !option.use && !option.skill, rest);
  }

  declines(label) {
    this.#stage.session.answer(this.seat, { option: this.awaits(label) && "pass" });
  }

  endsPlay() {
    this.declines("play");
  }

  /** Goes on to this seat's next prompt with that label, and gives it. */
  awaits(label) {
    return this.#stage.reach(this.seat, `a ${label} prompt`, (prompt) => labelOf(prompt) === label && prompt);
  }

  canUse(card, ...rest) {
    return findChoice(this.awaits("play"), asItself, [card, ...rest]) !== undefined;
  }

  canInvoke(skill, ...rest) {
    return findChoice(this.awaits("play"), (option) => option.skill === skill, rest) !== undefined;
  }

  whyNot(card) {
    const [id] = findCards(card, this.player.hand);
    return unusableReason(this.awaits("play"), id);
  }

  #move(fits, args) {
    const wanted = `a move with ${JSON.stringify(args)}`;
    const choice = this.#stage.reach(this.seat, wanted, (prompt) => findChoice(prompt, fits, args));
    this.#stage.session.answer(this.seat, choice);
  }

  get player() {
    return this.#stage.settled().at(this.seat);
  }

  get hp() {
    return this.player.hp;
  }

  get alive() {
    return this.player.alive;
  }

  get chained() {
    return this.player.chained;
  }

  get hand() {
    return facesOf(this.player.hand);
  }

  get handSize() {
    return this.player.hand.length;
  }

  get equipped() {
    return facesOf(this.player.equipment);
  }

  get judgement() {
    return facesOf(this.player.judgement.map(({ card }) => card));
  }

  /** The labels of all its prompts so far but play prompts, with those that it could only decline. */
  get asked() {
    return this.#stage.promptsOf(this.seat).map(labelOf);
  }

  /** The skills and cards that those prompts really offered. */
  get offered() {
    return this.#stage
      .promptsOf(this.seat)
      .flatMap(({ options }) => options.flatMap(({ skill, use }) => skill ?? use ?? []));
  }
}

const asItself = (option) => option.use && !option.skill;

function findChoice(prompt, fits, args) {
  const written = args.filter((arg) => typeof arg === "string").join(" ");
  const targets = args.filter((arg) => arg instanceof Actor).map(({ seat }) => seat);
  const fields = Object.entries(args.find((arg) => arg.constructor === Object) ?? {});
  const counts = (bounds, chosen) => chosen.length >= (bounds?.min ?? 0) && chosen.length <= (bounds?.max ?? 0);
  for (const option of prompt.options) {
    if (option.id === "pass" || !fits(option)) continue;
    if (!fields.every(([field, value]) => option[field] === (value instanceof Actor ? value.seat : value))) continue;
    const cards = findCards(written, option.cards?.from ?? []);
    if (cards.includes(undefined) || !counts(option.cards, cards) || !counts(option.targets, targets)) continue;
    if (targets.every((seat) => option.targets.from.includes(seat))) return { option: option.id, cards, targets };
  }
}
