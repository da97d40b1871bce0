// What a person is told while aiming: how far each seat is, and why a card can't go there. No rule reads it.
import type { Seat } from "@taoyuan/protocol";
import type { Bar, CardId, Option, Prompt } from "@taoyuan/protocol/duel";
import { makeCard } from "./engine/card.ts";
import type { Duel } from "./engine/duel.ts";
import { vetoer } from "./engine/hooks.ts";
import { without } from "./engine/offers.ts";
import type { Card, Player } from "./engine/state.ts";
import { distance, objectionToTarget, protector } from "./engine/targeting.ts";

type Distances = NonNullable<Prompt["distances"]>;

function distancesFrom(duel: Duel, from: Player): Distances {
  return duel.players.map((to) => (to.alive && to !== from ? distance(duel, from, to) : null));
}

/** Cards that pay for the option. Any would give the same targets, so those that change no distance come first. */
function samplePrice({ hand }: Player, { cards }: Option): CardId[] {
  const known = cards?.from.filter((card) => card !== "hand") ?? [];
  return known.sort((one, other) => Number(hand.includes(other)) - Number(hand.includes(one))).slice(0, cards?.min);
}

function barsTo(duel: Duel, user: Player, card: Card, allowed: Seat[]): Bar[] {
  // A skill may have lifted the limit for this one use, which shows in whom it allows.
  const anyDistance = allowed.some((seat) => objectionToTarget(duel, user, card, duel.at(seat)) === "out_of_range");
  return duel.others(user).flatMap((target) => {
    const reason = allowed.includes(target.seat) ? null : objectionToTarget(duel, user, card, target, anyDistance);
    if (!reason) return [];
    const shield = reason === "protected" ? (protector(target, card) ?? vetoer(user, "cannotAimAt", target)) : null;
    return { seat: target.seat, reason, skill: shield?.skill.id };
  });
}

function explainOption(duel: Duel, user: Player, option: Option, usual: Distances): Option {
  const { targets, use, with: lead } = option;
  if (!targets) return option;
  const price = samplePrice(user, option);
  const rule = lead === undefined ? duel.rules.kinds.get(use ?? "") : undefined;
  const card = rule && makeCard(duel, rule, price, user);
  return without(user, price, () => {
    const distances = distancesFrom(duel, lead === undefined ? user : duel.at(lead));
    const barred = card ? barsTo(duel, user, card, targets.from) : [];
    return {
      ...option,
      distances: distances.join() === usual.join() ? undefined : distances,
      barred: barred.length > 0 ? barred : undefined,
    };
  });
}

/** The open prompt of `seat`, with its `distances` and its options' `barred`. */
export function explainAims(duel: Duel, seat: Seat, prompt: Prompt): Prompt {
  const asked = duel.at(seat);
  const aims = prompt.kind === "play" || prompt.options.some(({ targets }) => targets);
  // Before the heroes have entered, and from the dead, nothing has a distance.
  if (!aims || !asked.alive || duel.players.some(({ hero }) => !hero)) return prompt;
  const distances = distancesFrom(duel, asked);
  const options = prompt.options.map((option) => explainOption(duel, duel.at(option.seat ?? seat), option, distances));
  return { ...prompt, distances, options };
}
