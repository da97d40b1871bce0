// Whether someone is asked depends on public facts alone, so that being asked tells the table nothing.
import { type About, type Bounds, type Option, PASS, type Prompt, type PromptKind } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import { type Answer, type Asking, type Flow, type Offer, sure } from "./flow.ts";
import { isUnderBan } from "./hooks.ts";
import type { Player } from "./state.ts";

export interface Question {
  kind: PromptKind;
  about?: About;
  offers: Offer[];
  /** The offers depend on the player's hand, so anyone who might hold the right card is asked. */
  secret?: boolean;
}

/** A question for several players at once, each with offers of their own. */
export interface Poll extends Pick<Question, "kind" | "about"> {
  players: Player[];
  offers(player: Player): Offer[];
}

const PASSING: Option = toOption({}, PASS);

/** Null if the player declines, or plainly can't answer. */
export function* askMay(duel: Duel, player: Player, { kind, about, offers, secret }: Question): Flow<Answer | null> {
  if (!player.alive && player.plight !== "departing") return null;
  // Under a ban, any offer may depend on what the hand holds.
  if (offers.length === 0 && !((secret || (secret === undefined && isUnderBan(player))) && duel.hasHiddenCards(player)))
    return null;
  const [answer] = yield { kind, about, asked: [{ player, options: declinable(offers) }] };
  return answer ?? null;
}

/** Asks even if passing is all that is left. */
export function* askToPlay(player: Player, offers: Offer[], unusable: Prompt["unusable"]): Flow<Answer | null> {
  const [answer] = yield { kind: "play", about: undefined, asked: [{ player, options: declinable(offers) }], unusable };
  return answer ?? null;
}

/** A player who has only one answer is not asked, so set `secret` unless their number is public. */
export function* askMust(duel: Duel, player: Player, { kind, about, offers, secret }: Question): Flow<Answer> {
  if (secret) return sure((yield { kind, about, asked: [{ player, options: numbered(offers) }] })[0]);
  return sure((yield* askEach(duel, { kind, about, players: [player], offers: () => offers }))[0]);
}

/** All must answer, and nobody waits for another. The answers come in the order of `poll.players`. */
export function* askEach(duel: Duel, poll: Poll, onAnswer?: (answer: Answer) => void): Flow<Answer[]> {
  const answers: Answer[] = [];
  const asked: Asking["asked"] = [];
  for (const player of poll.players) {
    const options = numbered(poll.offers(player));
    const forced = onlyAnswer(duel, player, options);
    if (forced) {
      answers.push(forced);
      onAnswer?.(forced);
    } else asked.push({ player, options });
  }
  if (asked.length > 0) answers.push(...(yield { kind: poll.kind, about: poll.about, asked, onAnswer }));
  return poll.players.map((player) => sure(answers.find((answer) => answer.player === player)));
}

/** Asks everyone who might be able to answer. The first to accept wins; null if all decline. */
export function* askFirst(duel: Duel, poll: Poll, mayHold = (_: Player) => true): Flow<Answer | null> {
  const asked: Asking["asked"] = [];
  for (const player of poll.players) {
    const offers = poll.offers(player);
    if (offers.length > 0 || (duel.hasHiddenCards(player) && mayHold(player)))
      asked.push({ player, options: declinable(offers) });
  }
  if (asked.length === 0) return null;
  const [answer] = yield { kind: poll.kind, about: poll.about, asked, race: true };
  return answer ?? null;
}

/** Turns a choice that is within its bounds into an answer. */
export function toAnswer(
  duel: Duel,
  player: Player,
  option: Option,
  cards: NonNullable<Option["cards"]>["from"],
  targets: number[],
): Answer {
  return {
    player,
    option,
    cards: cards.map((card) => (card === "hand" ? duel.random.pick(duel.at(sure(option.with)).hand) : card)),
    targets: targets.map((seat) => duel.at(seat)),
  };
}

function onlyAnswer(duel: Duel, player: Player, options: Option[]): Answer | null {
  const option = sure(options[0]);
  const { cards, targets } = option;
  const hasOrder = cards?.ordered && cards.from.length > 1;
  if (options.length > 1 || hasOrder || leavesChoice(cards) || leavesChoice(targets)) return null;
  return toAnswer(duel, player, option, cards?.from ?? [], targets?.from ?? []);
}

function leavesChoice(bounds: Bounds<unknown> | undefined): boolean {
  return bounds !== undefined && bounds.min < bounds.from.length;
}

function declinable(offers: Offer[]): Option[] {
  const options = numbered(offers);
  options.push(PASSING);
  return options;
}

function numbered(offers: Offer[]): Option[] {
  return offers.map((offer, index) => toOption(offer, String(index)));
}

/** Every option gets every field, because objects of one shape are much faster to read. */
function toOption(offer: Offer, id: string): Option {
  const { use, skill, via, of, hero, gains, choice, cards, targets } = offer;
  return { id, use, skill, via, of, hero, gains, choice, with: offer.with, cards, targets };
}
