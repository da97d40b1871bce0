// The instant tricks that deal damage, or make someone else do it.
import { askMay, askMust } from "../engine/ask.ts";
import { discardable } from "../engine/bans.ts";
import { cardsWhere } from "../engine/card.ts";
import { blowOf, dealDamage } from "../engine/damage.ts";
import type { Duel } from "../engine/duel.ts";
import { type Flow, sure } from "../engine/flow.ts";
import { discard, show, take } from "../engine/moves.ts";
import { possible, someCards } from "../engine/offers.ts";
import { hasHandCards } from "../engine/player.ts";
import { requestPlay, requestUse } from "../engine/requests.ts";
import type { CardRule } from "../engine/rules.ts";
import type { Aim, Player } from "../engine/state.ts";
import { canUseOn } from "../engine/targeting.ts";
import { dodge, slash } from "./basics.ts";
import { instantTrick } from "./instant.ts";

export const duelCard: CardRule = instantTrick({
  id: "duel",
  name: { zh: "决斗", en: "Duel" },
  text: {
    zh: "与另一名角色轮流打出【杀】，由对方先出。先不出的一方受到另一方造成的1点伤害。",
    en: "You and another player take turns to play a Slash, they first. The first who doesn't takes 1 damage from the other.",
  },
  targets: { max: 1 },
  *effect(duel, aim) {
    const { user } = aim.use;
    let [player, rival] = [aim.target, user];
    while (yield* strikesBack(duel, player, rival, player === user ? aim.userNeeds : aim.targetNeeds)) {
      [player, rival] = [rival, player];
    }
    yield* dealDamage(duel, { ...blowOf(aim), target: player, source: rival });
  },
});

function* strikesBack(duel: Duel, player: Player, rival: Player, needs: number): Flow<boolean> {
  for (let count = needs; count > 0; count--) {
    const about = { source: rival.seat, target: player.seat, card: duelCard.id, count };
    if (!(yield* requestPlay(duel, player, { need: slash, kind: "respond", about }))) return false;
  }
  return true;
}

function* playOrSuffer(duel: Duel, aim: Aim, need: CardRule): Flow {
  const about = { source: aim.use.user.seat, target: aim.target.seat, card: aim.use.card.rule.id, count: 1 };
  if (!(yield* requestPlay(duel, aim.target, { need, kind: "respond", about }))) yield* dealDamage(duel, blowOf(aim));
}

export const barbarians = instantTrick({
  id: "barbarians",
  name: { zh: "南蛮入侵", en: "Barbarian Raid" },
  text: {
    zh: "其他角色各须打出一张【杀】，否则受到1点伤害。",
    en: "Each other player plays a Slash or takes 1 damage.",
  },
  targets: "others",
  effect: (duel, aim) => playOrSuffer(duel, aim, slash),
});

export const arrows = instantTrick({
  id: "arrows",
  name: { zh: "万箭齐发", en: "Rain of Arrows" },
  text: {
    zh: "其他角色各须打出一张【闪】，否则受到1点伤害。",
    en: "Each other player plays a Dodge or takes 1 damage.",
  },
  targets: "others",
  effect: (duel, aim) => playOrSuffer(duel, aim, dodge),
});

export const fireAttack: CardRule = instantTrick({
  id: "fire_attack",
  name: { zh: "火攻", en: "Fire Attack" },
  text: {
    zh: "一名角色展示一张手牌。你可以弃置一张同花色的手牌，对其造成1点火焰伤害。",
    en: "A player shows a hand card. You may discard a hand card of the same suit to deal them 1 fire damage.",
  },
  prompts: {
    show: { zh: "{source}对你使用【火攻】，请展示一张手牌", en: "{source} used Fire Attack on you. Show a hand card." },
    burn: {
      zh: "是否弃置一张{suit}手牌，对{target}造成1点火焰伤害？",
      en: "Discard a hand card of the suit shown ({suit}) to deal {target} 1 fire damage?",
    },
  },
  targets: { max: 1, self: true },
  refuses: (_, target) => (hasHandCards(target) ? null : "no_target"),
  *effect(duel, aim) {
    const { target, use } = aim;
    if (!hasHandCards(target)) return;
    const about = { card: fireAttack.id, source: use.user.seat, target: target.seat };
    const offers = [{ cards: someCards(target.hand) }];
    const { cards } = yield* askMust(duel, target, { kind: "card", about: { ...about, ask: "show" }, offers });
    show(duel, target, cards);

    const { suit } = duel.read(target, sure(cards[0]));
    const matching = cardsWhere(duel, use.user, use.user.hand, (card) => card.suit === suit);
    const fuel = yield* askMay(duel, use.user, {
      kind: "card",
      about: { ...about, ask: "burn", suit, cards },
      offers: possible({ cards: someCards(discardable(duel, use.user, matching)) }),
      secret: true,
    });
    if (!fuel) return;
    yield* discard(duel, use.user, fuel.cards);
    yield* dealDamage(duel, blowOf(aim, "fire"));
  },
});

export const borrowedSword: CardRule = instantTrick({
  id: "borrowed_sword",
  name: { zh: "借刀杀人", en: "Borrowed Sword" },
  text: {
    zh: "令另一名装备着武器的角色对你指定的、其能杀到的角色使用【杀】，否则你获得其武器。",
    en: "Another player who has a weapon must Slash a player of your choice whom they can reach, or you take the weapon.",
  },
  prompts: {
    slash: {
      zh: "{source}借刀杀人：对{target}使用一张【杀】，否则交出武器",
      en: "{source} borrows your sword: Slash {target}, or hand over your weapon.",
    },
  },
  targets: { max: 1 },
  refuses: (duel, target) => (duel.equipped(target, "weapon") ? null : "no_target"),
  victims: (duel, holder) => duel.others(holder).filter((victim) => canUseOn(duel, holder, slash, victim)),
  *effect(duel, { use: { user }, victim, target: holder }) {
    const about = { card: borrowedSword.id, ask: "slash", source: user.seat, target: sure(victim).seat };
    if (yield* requestUse(duel, holder, { need: slash, kind: "card", about, target: victim })) return;
    const weapon = duel.equipped(holder, "weapon");
    if (weapon && user.alive) yield* take(duel, user, holder, [weapon.id]);
  },
});
