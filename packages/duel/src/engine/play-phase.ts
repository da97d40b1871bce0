import type { Prompt, UnusableReason } from "@taoyuan/protocol/duel";
import { actionOffers, noteTaken } from "./actions.ts";
import { askToPlay } from "./ask.ts";
import { isBanned } from "./bans.ts";
import { asItself, virtualCard } from "./card.ts";
import { useOffers } from "./card-offers.ts";
import type { Duel } from "./duel.ts";
import { type Answer, type Flow, type Offer, sure } from "./flow.ts";
import { powersWith } from "./hooks.ts";
import { settle } from "./mode.ts";
import { draw, moveCards } from "./moves.ts";
import { someCards, without } from "./offers.ts";
import type { Power } from "./power.ts";
import { supplyOf } from "./requests.ts";
import type { Occasion } from "./rules.ts";
import type { Card, Player } from "./state.ts";
import { candidates, legalTargets, objectionToTarget, objectionToUse } from "./targeting.ts";
import { useCard } from "./use.ts";
import { declared, type Way, waysToMake } from "./ways.ts";

const RECAST = "recast";
const AS_ACTION = { asAction: true };

export function* playPhase(duel: Duel, player: Player): Flow {
  const occasion: Occasion = { player, verb: "use", asAction: true, wanted: () => true };
  while (player.alive) {
    const { offers, unusable } = playOffers(duel, occasion);
    const answer = yield* askToPlay(player, offers, unusable);
    if (!answer) return;
    if (answer.option.use) yield* useAsAction(duel, answer, occasion);
    else if (answer.option.choice === RECAST) yield* recast(duel, answer);
    else {
      const { skill: id, of = player.seat } = answer.option;
      const power = sure(actionsOpenTo(duel, player).find(({ skill, owner }) => skill.id === id && owner.seat === of));
      const action = sure(power.skill.action);
      noteTaken(power, answer, action.once);
      yield* action.run(power, answer);
    }
    yield* settle(duel);
  }
}

function playOffers(duel: Duel, occasion: Occasion): { offers: Offer[]; unusable: Prompt["unusable"] } {
  const { player } = occasion;
  const offers: Offer[] = [];
  let unusable: Prompt["unusable"];
  for (const way of waysToMake(duel, occasion)) {
    const { rule, skill, from, count } = way;
    const helpRefused = count === 0 && skill !== undefined && player.marks[skill];
    const uses = rule.targets && !helpRefused ? useOffers(duel, player, way, AS_ACTION) : [];
    offers.push(...uses);
    if (rule.recastable ? !duel.rules.skills.get(skill ?? "")?.supplies : !skill && duel.mode.recasts?.(rule))
      offers.push({ skill, choice: RECAST, cards: someCards(from) });
    if (skill || (uses.length > 0 && !duel.overheard.has("bans"))) continue;
    const idle = uses.length > 0 ? from.filter((card) => !uses.some(({ cards }) => cards?.from.includes(card))) : from;
    if (idle.length === 0) continue;
    const reason = whyUnusable(duel, player, { ...way, from: idle });
    unusable ??= {};
    unusable[reason] = unusable[reason]?.concat(idle) ?? idle;
  }
  for (const power of actionsOpenTo(duel, player))
    offers.push(...actionOffers(power, sure(power.skill.action), player));
  return { offers, unusable };
}

/** Of several targets' objections, the most telling one. */
function whyUnusable(duel: Duel, player: Player, { rule, from }: Way): UnusableReason {
  const card = asItself(duel, player, sure(from[0]));
  if (isBanned(player, card, "use")) return "forbidden";
  return (
    objectionToUse(duel, player, rule, true) ??
    without(player, from.slice(0, 1), () =>
      candidates(duel, player, rule)
        .map((target) => objectionToTarget(duel, player, card, target))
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

function* useAsAction(duel: Duel, answer: Answer, occasion: Occasion): Flow {
  const { player, option } = answer;
  const chosen = option.targets ? answer.targets : legalTargets(duel, player, asAimed(duel, answer, occasion));
  const targets = option.with === undefined ? chosen : [duel.at(option.with)];
  const victim = option.with === undefined ? undefined : chosen[0];
  const failed: string[] = [];
  const supply = yield* supplyOf(duel, answer, occasion, targets, failed);
  if (supply) yield* useCard(duel, player, supply, { targets, victim, asAction: true });
  // Nobody helped. The call can't be a play action again this phase.
  for (const skill of failed) duel.mark(player, skill);
}

/** The card as the table saw it when it was aimed. */
function asAimed(duel: Duel, answer: Answer, occasion: Occasion): Card {
  const { card, skill } = declared(duel, answer);
  const isFaceless = (way: Way): boolean => way.skill === skill && way.rule === card.rule && way.face !== undefined;
  return skill && waysToMake(duel, occasion).some(isFaceless) ? virtualCard(card.rule) : card;
}

function* recast(duel: Duel, { player, option: { skill }, cards }: Answer): Flow {
  if (skill) duel.log?.tell({ type: "invoked", seat: player.seat, skill });
  yield* moveCards(duel, { cards, from: player, to: "discard", reason: "recast" });
  draw(duel, player, 1);
}
