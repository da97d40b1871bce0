// The answers that `master` weighs at a prompt.
import { type Mind, sure } from "@taoyuan/duel/pack";
import { type Option, PASS, type Pickable, type Prompt } from "@taoyuan/protocol/duel";
import { bestOf, hasActedEnough, type Move, movesAt } from "../normal.ts";

/** At a glance, the rules of thumb are trusted when they find a move this much worse than passing. */
const ABSURD = -2.5;
const MOST_SWAPS = 5;

/**
 * The answer by rules of thumb, and then the others. A `glance` keeps to the few that a playout has time for. Otherwise
 * every option is there, with other cards and targets.
 */
export function alternativesAt(mind: Mind, prompt: Prompt, look: "glance" | "study"): Move[] {
  const { kind, options } = prompt;
  const weighed = movesAt(mind, prompt);
  const usual = bestOf(mind, prompt, weighed).option;
  const last = sure(options.at(-1));
  const moves = weighed.filter(
    ({ option, value }) => look === "study" || value > ABSURD || option.id === usual || last.id !== PASS,
  );
  if (look === "study" && !hasActedEnough(mind, prompt)) {
    for (const option of options)
      if (option.id !== PASS && !weighed.some((move) => move.option === option)) moves.push(plainly(mind, option));
  }
  for (const move of moves.slice()) {
    if (move.value <= ABSURD && move.option.id !== usual && look === "glance") continue;
    if (move.option.targets && (look === "study" || move.value > 0)) moves.push(...otherTargets(mind, move, look));
    if (move.option.cards && (look === "study" || kind !== "play")) moves.push(...otherCards(mind, prompt, move));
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
  return { option, value: ABSURD, cards, targets };
}

/** The same move with its last target exchanged, with one fewer, or with one more. */
function otherTargets(mind: Mind, move: Move, look: "glance" | "study"): Move[] {
  const { from, min, max } = sure(move.option.targets);
  const chosen = move.targets ?? [];
  if (from.length === chosen.length && min === chosen.length && min < 2) return [];
  const isFoe = (seat: number): boolean => mind.side(mind.at(seat)) < 0;
  const others = from.filter((seat) => !chosen.includes(seat));
  const last = chosen.at(-1);
  const sets = others.flatMap((seat) =>
    last !== undefined && (look === "study" || isFoe(seat) === isFoe(last)) ? [chosen.with(-1, seat)] : [],
  );
  if (look === "study") {
    if (chosen.length > min) sets.push(chosen.slice(0, -1));
    if (chosen.length < max) sets.push(...others.map((seat) => [...chosen, seat]));
    // Only a skill makes anything of their order.
    if (chosen.length === 2 && !move.option.use) sets.push(chosen.toReversed());
  }
  return sets.map((targets) => ({ option: move.option, value: move.value, cards: move.cards, targets }));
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
  return sets.map((cards) => ({ option, value, cards, targets }));
}
