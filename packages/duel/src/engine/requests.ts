// Asking one player for a card: to use, or to play.
import type { About, CardId, PromptKind } from "@taoyuan/protocol/duel";
import { askMay } from "./ask.ts";
import { couldComeFromHand, isBarred } from "./bans.ts";
import { virtualCard } from "./card.ts";
import { type Scope, supplyOffers, useOffers } from "./card-offers.ts";
import type { Duel } from "./duel.ts";
import { type Answer, type Flow, type Offer, sure } from "./flow.ts";
import { fire, powersWith } from "./hooks.ts";
import { clearTable } from "./moves.ts";
import type { CardRule, Occasion } from "./rules.ts";
import type { Player } from "./state.ts";
import { objectionToTarget } from "./targeting.ts";
import type { Timings, Verb } from "./timings.ts";
import { playCard, useCard } from "./use.ts";
import { askedFor, declared, helpers, type Supply, suppliersTo, waysToMake } from "./ways.ts";

export interface Request extends Omit<Scope, "asAction"> {
  /** Any card of its family will do. */
  need: CardRule;
  kind: PromptKind;
  about: About;
}

type Obtained = { supply: Supply; targets: Player[] };

/** Whether the player played the card. */
export function* requestPlay(duel: Duel, player: Player, request: Request): Flow<boolean> {
  const obtained = yield* obtain(duel, player, request, "play");
  if (!obtained) return false;
  yield* playCard(duel, player, obtained.supply);
  clearTable(duel, obtained.supply.card.parts);
  return true;
}

/** Whether the player used the card. `onSupply` runs once they have it, and before it does anything. */
export function* requestUse(duel: Duel, player: Player, request: Request, onSupply?: () => void): Flow<boolean> {
  const obtained = yield* obtain(duel, player, request, "use");
  if (!obtained) return false;
  onSupply?.();
  yield* useCard(duel, player, obtained.supply, { targets: obtained.targets });
  return true;
}

/** By public facts. A skill that lets some cards reach further might let one that the player holds. */
function mayReach(duel: Duel, player: Player, { need, target, among, anyDistance }: Request): boolean {
  const far = anyDistance || powersWith(player, "noDistanceLimit").length > 0;
  const targets = target ? [target] : among;
  return targets?.some((each) => !objectionToTarget(duel, player, virtualCard(need), each, far)) ?? true;
}

/** First a skill may answer for the player. Then they are asked, and asked again if their answer comes to nothing. */
function* obtain(duel: Duel, player: Player, request: Request, verb: Verb): Flow<Obtained | null> {
  const { need, kind, target, among } = request;
  if (isBarred(duel, player, need, verb) || !mayReach(duel, player, request)) return null;
  const given = target ? [target] : [];
  const chance: Timings["requested"] = { need, source: request.about.source, supplied: null };
  yield* fire(duel, player, "requested", chance);
  if (chance.supplied) return { supply: { card: virtualCard(need), skill: chance.supplied.skill.id }, targets: given };

  const about = { need: need.id, ...request.about };
  const occasion = askedFor(duel, player, verb, (rule) => rule.family === need.family);
  const failed: string[] = [];
  for (;;) {
    const offers: Offer[] = [];
    for (const way of waysToMake(duel, occasion)) {
      if (way.skill && failed.includes(way.skill)) continue;
      offers.push(...(target || among ? useOffers(duel, player, way, request) : supplyOffers(duel, player, way, verb)));
    }
    const secret = couldComeFromHand(duel, player, need, verb);
    const answer = yield* askMay(duel, player, { kind, about, offers, secret });
    if (!answer) return null;
    const targets = among ? answer.targets : given;
    const supply = yield* supplyOf(duel, answer, occasion, targets, failed);
    if (supply) return { supply, targets };
  }
}

/**
 * The card that an answer declares. A skill may first have to procure it, or call on others for it: null if that comes
 * to nothing. A skill that can't then be tried again is added to `failed`.
 */
export function* supplyOf(
  duel: Duel,
  answer: Answer,
  occasion: Occasion,
  targets: Player[],
  failed: string[],
): Flow<Supply | null> {
  const { player, option } = answer;
  if (!option.skill) return declared(duel, answer);
  const supplier = suppliersTo(duel, player).find(
    ({ skill, owner }) => skill.id === option.skill && owner.seat === (option.of ?? player.seat),
  );
  const { procure, again } = supplier?.skill.supplies ?? {};
  const supply =
    supplier && procure
      ? yield* procured(duel, answer, procure(supplier, answer, occasion, targets))
      : yield* summoned(duel, answer);
  if (!supply && !again) failed.push(option.skill);
  return supply;
}

function* procured(duel: Duel, answer: Answer, procuring: Flow<CardId[] | Supply | null>): Flow<Supply | null> {
  const got = yield* procuring;
  const supply = Array.isArray(got) ? declared(duel, answer, got) : got;
  if (supply && answer.player.alive) return supply;
  clearTable(duel, supply?.card.parts ?? []);
  return null;
}

function* summoned(duel: Duel, answer: Answer): Flow<Supply | null> {
  const { player, option } = answer;
  const power = powersWith(player, "summons").find(({ skill }) => skill.id === option.skill);
  if (!power) return declared(duel, answer);

  const need = sure(power.skill.summons).card;
  power.announce(answer);
  for (const helper of helpers(power)) {
    const about = power.about({ ask: "help", source: player.seat });
    const help = (yield* obtain(duel, helper, { need, kind: "skill", about }, "play"))?.supply;
    if (!help) continue;
    yield* playCard(duel, helper, help);
    // The helper's card keeps its element, so only a plain one is altered as declared.
    const { card, via } = declared(duel, answer);
    const isPlain = help.card.rule === need;
    return {
      card: { ...help.card, rule: isPlain ? card.rule : help.card.rule, fromHand: false },
      skill: option.skill,
      via: isPlain ? via : undefined,
    };
  }
  return null;
}
