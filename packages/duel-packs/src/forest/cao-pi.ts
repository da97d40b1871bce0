import {
  cardsOf,
  draw,
  type Flow,
  type Hero,
  lostHp,
  type Power,
  possible,
  type Skill,
  somePlayers,
  take,
  turnOver,
  type Weigh,
} from "@taoyuan/duel/pack";

const xingshang: Skill = {
  id: "xingshang",
  name: { zh: "行殇", en: "Mourner's Share" },
  text: {
    zh: "其他角色阵亡时，你可以获得其所有手牌和装备。",
    en: "When another player dies, you may take all their hand and equipped cards.",
  },
  rulings: [
    {
      zh: "不含判定区和武将牌旁的牌。主公误杀忠臣时，先拿牌，再连同这些牌一起弃置。",
      en: "Never their delayed tricks or piles. A lord who has killed a loyalist takes the cards, and then discards them with the rest.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动行殇，获得{source}的所有牌？", en: "Mourner's Share: take all of {source}'s cards?" },
  },
  onOthers: {
    *died(power, _, dead) {
      if (cardsOf(dead).length > 0 && (yield* power.confirm({ source: dead.seat })))
        yield* take(power.duel, power.owner, dead, cardsOf(dead));
    },
  },
};

/** Asks whom to banish, and does so once `pay` has run. */
export function* banish(power: Power, ask: string, pay?: () => void): Flow {
  const { duel, owner } = power;
  const count = lostHp(owner);
  const answer = yield* power.offer(possible({ targets: somePlayers(duel.others(owner)) }), { ask, count });
  for (const target of answer?.targets ?? []) {
    pay?.();
    draw(duel, target, count);
    turnOver(duel, target);
  }
}

/** A missed turn costs about three cards' worth. */
export const weighBanishing: Weigh = (mind, option, { count = 1 }) =>
  mind.aim(option, (target) => mind.side(target) * (count + (target.faceDown ? 3.3 : -3.3)));

const fangzhu: Skill = {
  id: "fangzhu",
  name: { zh: "放逐", en: "Banish" },
  text: {
    zh: "你受到伤害后，可以令另一名角色摸X张牌（X为你已损失的体力），然后翻面。",
    en: "After you take damage, you may have another player draw a card for each hp that you have lost, and turn over.",
  },
  rulings: [
    {
      zh: "没有来源的伤害也算。已翻面的角色会翻回正面。",
      en: "The damage needs no source. A player who is face down turns face up.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动放逐，令一名角色摸{count}张牌并翻面？",
      en: "Banish: have a player draw {count} and turn over?",
    },
  },
  on: { damageTaken: (power) => banish(power, "invoke") },
  bot: { whenHurt: 1.2, asks: { invoke: weighBanishing } },
};

const songwei: Skill = {
  id: "songwei",
  name: { zh: "颂威", en: "Song of Praise" },
  text: {
    zh: "其他魏国角色的判定结果为黑色时，其可以令你摸一张牌。",
    en: "When another Wei hero's judgement is black, they may let you draw a card.",
  },
  rulings: [{ zh: "由判定者决定，每次判定都算。", en: "The one who judges decides, for each judgement." }],
  prompts: { invoke: { zh: "是否发动颂威，令{source}摸一张牌？", en: "Song of Praise: let {source} draw a card?" } },
  lord: true,
  onOthers: {
    *afterJudgement(power, { card }, judged) {
      if (judged.kingdom !== "wei" || card.color !== "black") return;
      const answer = yield* power.askMay(judged, [{}], { source: power.owner.seat });
      if (!answer) return;
      power.announce(answer, power.owner.seat);
      draw(power.duel, power.owner, 1);
    },
  },
  bot: { intent: () => 1, asks: { invoke: (mind, _, { source }) => ({ value: mind.side(mind.at(source)) }) } },
};

export const caoPi: Hero = {
  id: "cao_pi",
  name: { zh: "曹丕", en: "Cao Pi" },
  kingdom: "wei",
  gender: "male",
  hp: 3,
  skills: [xingshang, fangzhu, songwei],
  level: 13,
};
