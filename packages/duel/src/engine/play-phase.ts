import type { Prompt, UnusableReason } from "@taoyuan/protocol/duel";
import { actionOffers, takeAction } from "./actions.ts";
import { askToPlay } from "./ask.ts";
import type { Duel } from "./duel.ts";
import { type Answer, type Flow, type Offer, sure } from "./flow.ts";
import { powersWith } from "./hooks.ts";
import { draw, moveCards } from "./moves.ts";
import { someCards, without } from "./offers.ts";
import type { Power } from "./power.ts";
import { supplyOf } from "./requests.ts";
import type { Player } from "./state.ts";
import { candidates, legalTargets, objectionToTarget, objectionToUse } from "./targeting.ts";
import { useCard } from "./use.ts";
import { useOffers, type Way, waysToMake } from "./ways.ts";

const RECAST = "recast";
const AS_ACTION = { asAction: true };

export function* playPhase(duel: Duel, player: Player): Flow {
  while (player.alive) {
    const { offers, unusable } = playOffers(duel, player);
    const answer = yield* askToPlay(player, offers, unusable);
    if (!answer) return;
    if (answer.option.use) yield* useAsAction(duel, answer);
    else if (answer.option.choice === RECAST) yield* recast(duel, answer);
    else {
      const power = sure(actionsOpenTo(duel, player).find(({ skill }) => skill.id === answer.option.skill));
      yield* takeAction(power, sure(power.skill.action), answer);
    }
    duel.modeRules.settle?.(duel);
  }
}

function playOffers(duel: Duel, player: Player): { offers: Offer[]; unusable: Prompt["unusable"] } {
  const offers: Offer[] = [];
  let unusable: Prompt["unusable"];
  for (const way of waysToMake(duel, player, () => true)) {
    const { rule, skill, from, count } = way;
    const helpRefused = count === 0 && skill !== undefined && player.marks[skill];
    const uses = rule.targets && !helpRefused ? useOffers(duel, player, way, AS_ACTION) : [];
    offers.push(...uses);
    if (rule.recastable) offers.push({ skill, choice: RECAST, cards: someCards(from) });
    if (uses.length === 0 && !skill) {
      const reason = whyUnusable(duel, player, way);
      unusable ??= {};
      unusable[reason] = unusable[reason]?.concat(from) ?? from;
    }
  }
  for (const power of actionsOpenTo(duel, player))
    offers.push(...actionOffers(power, sure(power.skill.action), player));
  return { offers, unusable };
}

/** Of several targets' objections, the most telling one. */
function whyUnusable(duel: Duel, player: Player, { rule, from }: Way): UnusableReason {
  return (
    objectionToUse(player, rule, true) ??
    without(player, from.slice(0, 1), () =>
      candidates(duel, player, rule)
        .map((target) => objectionToTarget(duel, player, rule, target))
        .find((reason) => reason !== "no_target"),
    ) ??
    "no_target"
  );
}

function actionsOpenTo(duel: Duel, actor: Player): Power[] {
  const open: Power[] = [];
  for (const player of duel.players) {
    for (const power of powersWith(player, "action")) {
      if (power.skill.action?.byOthers ? player !== actor : player === actor) open.push(power);
    }
  }
  return open;
}

function* useAsAction(duel: Duel, answer: Answer): Flow {
  const { player, option } = answer;
  const supply = yield* supplyOf(duel, answer);
  if (!supply) {
    // Nobody helped. The call can't be a play action again this phase.
    duel.mark(player, sure(option.skill));
    return;
  }
  const chosen = option.targets ? answer.targets : legalTargets(duel, player, supply.card.rule);
  const targets = option.with === undefined ? chosen : [duel.at(option.with)];
  const victim = option.with === undefined ? undefined : chosen[0];
  yield* useCard(duel, player, supply, { targets, victim, asAction: true });
}

function* recast(duel: Duel, { player, option: { skill }, cards }: Answer): Flow {
  if (skill) duel.log?.tell({ type: "invoked", seat: player.seat, skill });
  yield* moveCards(duel, { cards, from: player, to: "discard", reason: "recast" });
  draw(duel, player, 1);
}
