import { discardable } from "../engine/bans.ts";
import { sure } from "../engine/flow.ts";
import { discard, draw } from "../engine/moves.ts";
import { pickFrom, possible, someCards } from "../engine/offers.ts";
import { cardsOf, hasHandCards } from "../engine/player.ts";
import { type Request, requestUse } from "../engine/requests.ts";
import type { CardRule, Skill } from "../engine/rules.ts";
import type { Adjusters } from "../engine/timings.ts";
import { fireSlash, isSlash, slash } from "./basics.ts";
import { equipment } from "./equipment.ts";

function weapon({ range, ...skill }: Skill & { range: number }): CardRule {
  return equipment("weapon", skill, range);
}

export const NO_SLASH_LIMIT: Adjusters = { useLimit: (limit, _, rule) => (isSlash({ rule }) ? Infinity : limit) };

const crossbow = weapon({
  id: "crossbow",
  range: 1,
  name: { zh: "诸葛连弩", en: "Crossbow" },
  text: { zh: "你使用【杀】没有次数限制。", en: "You may use any number of Slashes." },
  compulsory: true,
  adjusts: NO_SLASH_LIMIT,
});

const doubleSwords = weapon({
  id: "double_swords",
  range: 2,
  name: { zh: "雌雄双股剑", en: "Double Swords" },
  text: {
    zh: "你的【杀】指定异性角色后，你可以令其选择：弃置一张手牌，或让你摸一张牌。",
    en: "When you Slash a hero of the other gender, you may make them discard a hand card or let you draw one.",
  },
  prompts: {
    invoke: { zh: "是否对{target}发动雌雄双股剑？", en: "Use the Double Swords on {target}?" },
    discard: { zh: "弃置一张手牌，否则{source}摸一张牌", en: "Discard a hand card, or {source} draws one." },
  },
  on: {
    *targetFixed(power, { use, target }) {
      const { duel, owner } = power;
      if (!isSlash(use.card) || target.gender === owner.gender) return;
      if (!(yield* power.confirm({ target: target.seat }))) return;
      const offers = possible({ cards: someCards(discardable(duel, target, target.hand)) });
      const paid = yield* power.askMay(target, offers, { ask: "discard", source: owner.seat });
      if (paid) yield* discard(duel, target, paid.cards);
      else draw(duel, owner, 1);
    },
  },
  bot: { asks: { discard: (mind, option, { source }) => mind.pay(option, -mind.side(mind.at(source))) } },
});

const qinggangSword = weapon({
  id: "qinggang_sword",
  range: 2,
  name: { zh: "青釭剑", en: "Qinggang Sword" },
  text: { zh: "你的【杀】无视目标的防具。", en: "Your Slashes ignore their targets' armour." },
  compulsory: true,
  on: {
    targetFixed(power, aim) {
      if (!isSlash(aim.use.card)) return;
      if (power.duel.equipped(aim.target, "armor")) power.announce();
      aim.piercing = true;
    },
  },
});

const iceSword = weapon({
  id: "ice_sword",
  range: 2,
  name: { zh: "寒冰剑", en: "Ice Sword" },
  text: {
    zh: "你的【杀】将造成伤害时，可以防止此伤害，改为依次弃置目标的两张牌。",
    en: "When your Slash would deal damage, you may instead discard two of the victim's cards, one after the other.",
  },
  prompts: {
    invoke: {
      zh: "是否发动寒冰剑，不造成伤害，改为弃置{target}的两张牌？请选第一张",
      en: "Use the Ice Sword to discard two of {target}'s cards instead of dealing damage? Pick the first.",
    },
    second: { zh: "再弃置{target}的一张牌", en: "Pick a second card of {target}'s to discard." },
  },
  on: {
    *dealingDamage(power, damage) {
      const { duel, owner } = power;
      const { target } = damage;
      const first = isSlash(damage.card) && (yield* power.offer(pickFrom(target), { target: target.seat }));
      if (!first) return;
      damage.prevented = true;
      yield* discard(duel, target, first.cards, owner);
      if (!owner.alive || cardsOf(target).length === 0) return;
      const second = yield* power.askMust(owner, pickFrom(target), { ask: "second", target: target.seat });
      yield* discard(duel, target, second.cards, owner);
    },
  },
  bot: {
    asks: {
      invoke(mind, option, about) {
        const target = mind.at(about.target);
        const first = mind.strip(target, sure(option.cards).from);
        const second = cardsOf(target).length > 1 ? -mind.side(target) : 0;
        return { ...first, value: first.value + second - mind.harm(target) - 0.4 };
      },
    },
  },
});

const dragonBlade = weapon({
  id: "dragon_blade",
  range: 3,
  name: { zh: "青龙偃月刀", en: "Dragon Blade" },
  text: {
    zh: "你的【杀】被闪避后，可以立即对同一目标再使用一张【杀】。",
    en: "When your Slash is dodged, you may at once use another on the same target.",
  },
  prompts: {
    invoke: { zh: "青龙偃月刀：是否对{target}再使用一张【杀】？", en: "Dragon Blade: Slash {target} again?" },
  },
  on: {
    *answered(power, { use, target }) {
      if (!isSlash(use.card)) return;
      const about = power.about({ target: target.seat });
      const request: Request = { need: slash, kind: "skill", about, target, anyDistance: true };
      yield* requestUse(power.duel, power.owner, request, () => power.announce());
    },
  },
});

const serpentSpear = weapon({
  id: "serpent_spear",
  range: 3,
  name: { zh: "丈八蛇矛", en: "Serpent Spear" },
  text: { zh: "你可以把两张手牌当【杀】使用或打出。", en: "You may use or play any two hand cards as a Slash." },
  conversions: [{ as: slash, from: "two_hand_cards", accepts: () => true }],
});

const axe = weapon({
  id: "axe",
  range: 3,
  name: { zh: "贯石斧", en: "Axe" },
  text: {
    zh: "你的【杀】被闪避后，可以弃置另外两张牌，令它依然命中。",
    en: "When your Slash is dodged, you may discard two other cards to make it hit anyway.",
  },
  prompts: {
    invoke: { zh: "贯石斧：是否弃置两张牌，强行命中{target}？", en: "Axe: discard two cards to hit {target} anyway?" },
  },
  on: {
    *answered(power, aim) {
      if (!isSlash(aim.use.card)) return;
      const spare = discardable(power.duel, power.owner, cardsOf(power.owner)).filter((card) => card !== power.card);
      const paid = yield* power.offer(possible({ cards: someCards(spare, 2) }), { target: aim.target.seat });
      if (!paid) return;
      yield* discard(power.duel, power.owner, paid.cards);
      aim.cancelled = false;
    },
  },
  bot: { asks: { invoke: (mind, option, { target }) => mind.pay(option, mind.harm(mind.at(target)) + 0.2) } },
});

const halberd = weapon({
  id: "halberd",
  range: 4,
  name: { zh: "方天画戟", en: "Halberd" },
  text: {
    zh: "出牌阶段，用你最后的手牌使用的【杀】可以多指定两个目标。",
    en: "In your play phase, a Slash that empties your hand may have two more targets.",
  },
  adjusts: {
    maxTargets: (max, { owner }, use) => (isSlash(use) && use.fromHand && !hasHandCards(owner) ? max + 2 : max),
  },
});

const kylinBow = weapon({
  id: "kylin_bow",
  range: 5,
  name: { zh: "麒麟弓", en: "Kylin Bow" },
  text: {
    zh: "你的【杀】造成伤害时，可以弃置目标装备的一匹马。",
    en: "When your Slash deals damage, you may discard one of the victim's horses.",
  },
  prompts: { invoke: { zh: "麒麟弓：是否弃置{target}的一匹马？", en: "Kylin Bow: discard one of {target}'s horses?" } },
  on: {
    *dealingDamage(power, { card, target }) {
      const { duel, owner } = power;
      if (!isSlash(card)) return;
      const horses = target.equipment.filter((id) => duel.card(id).rule.slot?.endsWith("horse"));
      const shot = yield* power.offer(possible({ with: target.seat, cards: someCards(horses) }), {
        target: target.seat,
      });
      if (shot) yield* discard(duel, target, shot.cards, owner);
    },
  },
});

const gudingBlade = weapon({
  id: "guding_blade",
  range: 2,
  name: { zh: "古锭刀", en: "Guding Blade" },
  text: {
    zh: "你的【杀】对没有手牌的目标伤害+1。",
    en: "Your Slash deals 1 more damage to a victim with no hand cards.",
  },
  compulsory: true,
  on: {
    dealingDamage(power, damage) {
      if (!isSlash(damage.card) || hasHandCards(damage.target)) return;
      power.announce();
      damage.amount += 1;
    },
  },
});

const fan = weapon({
  id: "fan",
  range: 4,
  name: { zh: "朱雀羽扇", en: "Vermilion Fan" },
  text: {
    zh: "你使用普通【杀】时，可以把它改为【火杀】。",
    en: "When you use a plain Slash, you may make it a Fire Slash.",
  },
  alters: { from: slash, to: fireSlash },
});

export const WEAPONS = [
  crossbow,
  doubleSwords,
  qinggangSword,
  iceSword,
  dragonBlade,
  serpentSpear,
  axe,
  halberd,
  kylinBow,
  gudingBlade,
  fan,
];
