// Asking one player for a card: to use, or to play.
import type { About, PromptKind } from "@taoyuan/protocol/duel";
import { askMay } from "./ask.ts";
import type { Duel } from "./duel.ts";
import { type Answer, type Flow, type Offer, sure } from "./flow.ts";
import { fire, powersWith } from "./hooks.ts";
import { clearTable } from "./moves.ts";
import type { CardRule, Timings } from "./rules.ts";
import type { Player } from "./state.ts";
import { canUseOn } from "./targeting.ts";
import { playCard, useCard } from "./use.ts";
import { declared, helpers, makeCard, type Supply, supplyOffer, useOffers, waysToMake } from "./ways.ts";

export interface Request {
  /** Any card of its family will do. */
  need: CardRule;
  kind: PromptKind;
  about: About;
  /** Whom the card is to be used on, if anyone. */
  target?: Player;
  anyDistance?: boolean;
}

/** Whether the player played the card. */
export function* requestPlay(duel: Duel, player: Player, request: Request): Flow<boolean> {
  const supply = yield* obtain(duel, player, request);
  if (!supply) return false;
  yield* playCard(duel, player, supply);
  clearTable(duel, supply.card.parts);
  return true;
}

/** Whether the player used the card. `onSupply` runs once they have it, and before it does anything. */
export function* requestUse(duel: Duel, player: Player, request: Request, onSupply?: () => void): Flow<boolean> {
  const { need, target, anyDistance } = request;
  if (target && !canUseOn(duel, player, need, target, anyDistance)) return false;
  const supply = yield* obtain(duel, player, request);
  if (!supply) return false;
  onSupply?.();
  yield* useCard(duel, player, supply, { targets: target ? [target] : [] });
  return true;
}

/** First a skill may answer for the player. Then they are asked, and asked again if a call for help fails. */
function* obtain(duel: Duel, player: Player, request: Request): Flow<Supply | null> {
  const { need, kind, target } = request;
  const chance: Timings["requested"] = { need, source: request.about.source, supplied: null };
  yield* fire(player, "requested", chance);
  if (chance.supplied) return { card: makeCard(duel, need, []), skill: chance.supplied.skill.id };

  const about = { need: need.id, ...request.about };
  const failed: (string | undefined)[] = [];
  for (;;) {
    const offers: Offer[] = [];
    for (const way of waysToMake(duel, player, (rule) => rule.family === need.family)) {
      if (failed.includes(way.skill)) continue;
      offers.push(...(target ? useOffers(duel, player, way, request) : [supplyOffer(way)]));
    }
    const answer = yield* askMay(duel, player, { kind, about, offers, secret: true });
    if (!answer) return null;
    const supply = yield* supplyOf(duel, answer);
    if (supply) return supply;
    failed.push(answer.option.skill);
  }
}

/** The card that an answer declares. If it calls on others for one, they are asked: null if nobody helps. */
export function* supplyOf(duel: Duel, answer: Answer): Flow<Supply | null> {
  const { player, option } = answer;
  const power = powersWith(player, "summons").find(({ skill }) => skill.id === option.skill);
  if (!power) return declared(duel, answer);

  const need = sure(power.skill.summons).card;
  power.announce(answer);
  for (const helper of helpers(power)) {
    const about = power.about({ ask: "help", source: player.seat });
    const help = yield* obtain(duel, helper, { need, kind: "skill", about });
    if (!help) continue;
    yield* playCard(duel, helper, help);
    // The helper's card keeps its element, so only a plain one is altered as declared.
    return help.card.rule === need ? declared(duel, answer, help.card.parts) : { card: help.card, skill: option.skill };
  }
  return null;
}
