// Answers that are given before there is a table to read: picks of heroes, and a mode's opening questions.
import type { Choice, Ruleset } from "@taoyuan/duel";
import type { Random } from "@taoyuan/game";
import { type Option, PASS, type Prompt, SWAP, type View } from "@taoyuan/protocol/duel";
import { strengthOf } from "./strength.ts";

const LORD_SKILL = 12;

export function isPick({ kind }: Prompt): boolean {
  return kind === "hero" || kind === "draft" || kind === "lineup";
}

/** The strongest hero on offer, when each strength is misjudged by up to `whim`. A face-down hero is an average one. */
export function pickHero(rules: Ruleset, view: View, prompt: Prompt, whim: number, random: Random): Choice {
  const { options, about, seat = view.seat ?? 0 } = prompt;
  const mode = rules.modes.get(view.mode ?? "");
  const leads = mode?.roles?.[view.seats[seat]?.role ?? ""]?.leads;
  const hint = mode?.bot?.opening?.[about?.ask ?? ""];
  function strength(option: Option): number {
    const hero = rules.heroes.get(option.hero ?? "");
    const asLord = leads && hero?.skills.some(({ lord }) => lord) ? LORD_SKILL : 0;
    return strengthOf(option.hero, view.seats.length) + asLord + (hint?.({ offer: [], hero }, option) ?? 0);
  }
  // A swap costs nothing, so the weakest goes.
  const swaps = options.filter(({ choice }) => choice === SWAP);
  if (swaps.length > 0) return bestBy(swaps, (option) => -strength(option));
  return bestBy(options, (option) => strength(option) + random.between(-whim, whim));
}

/** By the mode's hint, with the seat's heroes misjudged as they are in a pick. Null if it has none. */
export function openingChoice(rules: Ruleset, view: View, prompt: Prompt, whim: number, random: Random): Choice | null {
  const { options, about, seat = view.seat ?? 0 } = prompt;
  const hint = rules.modes.get(view.mode ?? "")?.bot?.opening?.[about?.ask ?? ""];
  if (!hint || options.some(({ cards, targets }) => cards || targets)) return null;
  const error = random.between(-whim, whim) / 3;
  const offer = (view.seats[seat]?.offer ?? []).map((hero) => strengthOf(hero, view.seats.length) + error);
  return bestBy(options, (option) =>
    option.id === PASS ? 0 : hint({ offer, hero: rules.heroes.get(option.hero ?? "") }, option),
  );
}

export function bestBy(options: Option[], rate: (option: Option) => number): Choice {
  const rated = options.map((option) => ({ option, rating: rate(option) }));
  return { option: rated.reduce((best, other) => (other.rating > best.rating ? other : best)).option.id };
}
