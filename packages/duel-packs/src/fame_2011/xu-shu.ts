import {
  arrows,
  barbarians,
  cardsOf,
  cardsWhere,
  type Damage,
  discard,
  discardable,
  draw,
  duelCard,
  type Flow,
  fireAttack,
  type Hero,
  heal,
  isWounded,
  lightning,
  type Offer,
  type Player,
  type Power,
  possible,
  prevent,
  type Skill,
  setChained,
  someCards,
  somePlayers,
  sure,
  turnOver,
  typeOf,
} from "@taoyuan/duel/pack";

const HARMFUL = [duelCard, barbarians, arrows, fireAttack].map(({ id }) => id);

const wuyan: Skill = {
  id: "wuyan",
  name: { zh: "无言", en: "Silence" },
  text: {
    zh: "防止你用锦囊造成的伤害，以及锦囊对你造成的伤害。",
    en: "Damage from a trick is prevented if you would deal it or take it.",
  },
  rulings: [
    {
      zh: "包括【闪电】、无论胜负的【决斗】和【火攻】传导的伤害。他仍是目标，也仍会被要求出牌。",
      en: "That covers Lightning, a Duel won or lost, and Fire Attack along the chains. He is still a target, and is still asked for cards.",
    },
    {
      zh: "绝情先生效，所以张春华的锦囊会令他失去体力。",
      en: "Heartless comes first, so Zhang Chunhua's tricks cost him hp.",
    },
  ],
  compulsory: true,
  on: { dealingDamage: hush, steppingIn: hush },
  bot: {
    defuses: ({ id }) => HARMFUL.includes(id),
    bonus(_, { use }, __, { card = "", need }) {
      if (use === lightning.id) return 2.5;
      // Such a trick is not worth an answer.
      return need && HARMFUL.includes(card) ? -20 : 0;
    },
    keeps: ({ name }) => (HARMFUL.includes(name) ? -0.6 : 0),
  },
};

function hush(power: Power, damage: Damage): void {
  if (damage.card && typeOf(damage.card) === "trick") prevent(power, damage);
}

const jujian: Skill = {
  id: "jujian",
  name: { zh: "举荐", en: "Recommend" },
  text: {
    zh: "结束阶段，你可以弃置一张非基本牌，令另一名角色选择：摸两张牌；回复1点体力；或翻回正面并解开连环。",
    en: "In your finish phase you may discard a card that isn't basic. Another player of your choice then draws two, heals 1, or becomes face up and unchained, as they choose.",
  },
  rulings: [
    {
      zh: "可以弃置装备区里的牌。不能选择没有效果的选项。",
      en: "An equipped card will do. An option that would do nothing can't be chosen.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动举荐，弃置一张非基本牌并选择一名角色？",
      en: "Recommend: discard a card that isn't basic, for another player's good?",
    },
    boon: { zh: "{source}举荐了你，请选择一项", en: "{source} recommends you. Choose one." },
  },
  choices: {
    draw: { zh: "摸两张牌", en: "Draw two" },
    heal: { zh: "回复1点体力", en: "Heal 1" },
    reset: { zh: "翻回正面并解开连环", en: "Become face up and unchained" },
  },
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "finish") return;
      const spare = cardsWhere(duel, owner, cardsOf(owner), (card) => typeOf(card) !== "basic");
      const offers = possible({
        cards: someCards(discardable(duel, owner, spare)),
        targets: somePlayers(duel.others(owner)),
      });
      const answer = yield* power.offer(offers, {}, { secret: true });
      if (!answer) return;
      yield* discard(duel, owner, answer.cards);
      yield* favour(power, sure(answer.targets[0]));
    },
  },
  bot: {
    intent: () => 1,
    asks: {
      invoke: (mind, option) =>
        mind.aim(option, (target) => mind.side(target) * (target.faceDown || target.hp === 1 ? 3.5 : 2)),
      boon(mind, { choice }) {
        if (choice === "heal") return { value: mind.heal(mind.me) };
        return { value: choice === "draw" ? 3.5 : mind.me.faceDown ? 5.5 : 0.5 };
      },
    },
  },
};

function* favour(power: Power, target: Player): Flow {
  const { duel, owner } = power;
  const offers: Offer[] = [{ choice: "draw" }];
  if (isWounded(target)) offers.push({ choice: "heal" });
  if (target.faceDown || target.chained) offers.push({ choice: "reset" });
  const choice = power.tellChoice(yield* power.askMust(target, offers, { ask: "boon", source: owner.seat }));
  if (choice === "draw") return draw(duel, target, 2);
  if (choice === "heal") return yield* heal(duel, target);
  if (target.faceDown) turnOver(duel, target);
  setChained(duel, target, false);
}

export const xuShu: Hero = {
  id: "xu_shu",
  name: { zh: "徐庶", en: "Xu Shu" },
  kingdom: "shu",
  gender: "male",
  hp: 3,
  skills: [wuyan, jujian],
  level: 10,
};
