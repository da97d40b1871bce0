// The answers that `master` weighs at a prompt.
import { type Mind, sure } from "@taoyuan/duel/pack";
import { type Option, PASS, type Pickable, type Prompt } from "@taoyuan/protocol/duel";
import { bestOf, hasActedEnough, type Move, movesAt } from "../normal.ts";

/** The value of an option that the rules of thumb never take. */
const SHUNNED = -3;
/** What is taken off for cards or targets other than theirs. */
const SECOND_CHOICE = 0.3;
const MOST_SWAPS = 5;

/** The answer by rules of thumb, and then every other option, each also with other cards and targets. */
export function alternativesAt(mind: Mind, prompt: Prompt): Move[] {
  const { options } = prompt;
  const moves = movesAt(mind, prompt);
  const usual = bestOf(mind, prompt, moves).option;
  const last = sure(options.at(-1));
  for (const option of hasActedEnough(mind, prompt) ? [] : options)
    if (option.id !== PASS && !moves.some((move) => move.option === option)) moves.push(plainly(mind, option));
  for (const move of moves.slice()) {
    if (move.option.targets) moves.push(...otherTargets(mind, move));
    if (move.option.cards) moves.push(...otherCards(mind, prompt, move));
  }
  if (last.id === PASS) moves.push({ option: last, value: 0, cards: undefined, targets: undefined });
  const first = moves.findIndex(({ option }) => option.id === usual);
  if (first > 0) moves.unshift(...moves.splice(first, 1));
  return moves.filter(isWhole);
}

/** A rule of thumb that finds no way to take an option leaves its plan empty. */
function isWhole({ option, cards, targets }: Move): boolean {
  return (cards?.length ?? 0) >= (option.cards?.min ?? 0) && (targets?.length ?? 0) >= (option.targets?.min ?? 0);
}

/** An option that the rules of thumb never take, at its lowest price and aimed at foes. */
function plainly(mind: Mind, option: Option): Move {
  const { cards, targets } = option.targets ? mind.aim(option, (target) => -mind.side(target)) : mind.pay(option, 0);
  return { option, value: SHUNNED, cards, targets };
}

/** The same move with its last target exchanged, with one fewer, or with one more. */
function otherTargets(mind: Mind, move: Move): Move[] {
  const { from, min, max } = sure(move.option.targets);
  const chosen = move.targets ?? [];
  const others = from.filter((seat) => !chosen.includes(seat));
  const sets = chosen.length > 0 ? others.map((seat) => chosen.with(-1, seat)) : [];
  if (chosen.length > min) sets.push(chosen.slice(0, -1));
  if (chosen.length < max) sets.push(...others.map((seat) => [...chosen, seat]));
  // Only a skill makes anything of their order.
  if (chosen.length === 2 && !move.option.use) sets.push(chosen.toReversed());
  const sideOf = (seats: number[]): number => Math.sign(mind.side(mind.at(seats.at(-1) ?? mind.me.seat)));
  return sets.map((targets) => ({
    ...move,
    targets,
    value: move.value - SECOND_CHOICE + (chosen.length === 0 || sideOf(targets) === sideOf(chosen) ? 0 : SHUNNED),
  }));
}

/** The same move with one of its cards exchanged, with one fewer, or with one more. */
function otherCards(mind: Mind, { kind, about }: Prompt, move: Move): Move[] {
  const { option, value, targets } = move;
  const { from, min, max, ordered } = sure(option.cards);
  const chosen = move.cards ?? [];
  if (from.length === chosen.length && min === chosen.length && !ordered) return [];
  const isFaceTelling = kind === "pindian" || about?.cause !== undefined;
  function lookOf(card: Pickable): string {
    if (card === "hand") return card;
    const { name, suit, rank, color, rule } = mind.duel.card(card);
    if (isFaceTelling) return name + suit + rank;
    return kind === "play" && rule.family === "slash" ? name + color : name;
  }
  const isOthers = option.with !== undefined && !option.use;
  const sorted = (cards: Pickable[]): Pickable[] => (isOthers || cards.includes("hand") ? cards : mind.byWorth(cards));
  const looks = new Set<string>();
  const spare = sorted(from.filter((card) => !chosen.includes(card))).filter(
    (card) => looks.size < looks.add(lookOf(card)).size,
  );
  const dearest = sorted(chosen).slice(-2);

  const sets: Pickable[][] = [];
  for (const card of spare.slice(0, chosen.length > 1 ? 3 : MOST_SWAPS))
    for (const old of dearest) if (lookOf(old) !== lookOf(card)) sets.push(chosen.with(chosen.indexOf(old), card));
  if (chosen.length > min) sets.push(chosen.filter((card) => card !== dearest.at(-1)));
  if (chosen.length < max) sets.push(...spare.slice(0, 2).map((card) => [...chosen, card]));
  if (ordered && chosen.length > 1) sets.push([...chosen.slice(1), ...chosen.slice(0, 1)], chosen.toReversed());
  return sets.map((cards) => ({ option, value: value - SECOND_CHOICE, cards, targets }));
}
