import {
  cardsOf,
  discard,
  discardable,
  draw,
  type Hero,
  heal,
  isSlash,
  judge,
  loseSkills,
  possible,
  type Skill,
  someCards,
  sure,
  tellToDiscard,
  turnOver,
} from "@taoyuan/duel/pack";

const beige: Skill = {
  id: "beige",
  name: { zh: "悲歌", en: "Lament" },
  text: {
    zh: "一名角色受到【杀】的伤害后，你可以弃置一张牌，令其判定：♥，其回复1点体力；♦，其摸两张牌；♣，伤害来源弃置两张牌；♠，伤害来源翻面。",
    en: "After a Slash damages anyone, you may discard a card to have them judge. ♥: they heal 1. ♦: they draw two. ♣: the source discards two. ♠: the source turns over.",
  },
  rulings: [
    {
      zh: "传导和转移的伤害、她自己受到的伤害都算。来源不在时，♣和♠没有效果。",
      en: "Damage that is spread or passed on counts, and damage to her. With no living source, ♣ and ♠ do nothing.",
    },
    {
      zh: "在濒死和受伤者自己的技能之后结算，不能用来救人。被翻面的来源仍打完本回合。",
      en: "It comes after dying and the victim's own skills, so it can't rescue. A source who turns over finishes the turn.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动悲歌，弃置一张牌，令{target}判定？", en: "Lament: discard a card to have {target} judge?" },
    discard: { zh: "悲歌：弃置{count}张牌", en: "Lament: discard {count} of your cards." },
  },
  onAnyone: {
    *afterTaking(power, { card, source, target }) {
      const { duel, owner } = power;
      if (!isSlash(card) || !target.alive) return;
      const offers = possible({ cards: someCards(discardable(duel, owner, cardsOf(owner))) });
      const paid = yield* power.offer(offers, { target: target.seat, source: source?.seat });
      if (!paid) return;
      yield* discard(duel, owner, paid.cards);
      const { suit } = sure(yield* judge(duel, target, { cause: beige.id, hits: () => true }));
      if (suit === "heart") yield* heal(duel, target);
      else if (suit === "diamond") draw(duel, target, 2);
      else if (source && suit === "spade") turnOver(duel, source);
      else if (source) yield* tellToDiscard(power, source, cardsOf(source), 2, { ask: "discard" });
    },
  },
  bot: {
    whenHurt: 0.6,
    intent: () => 1,
    asks: {
      invoke: (mind, option, { target, source }) =>
        mind.pay(
          option,
          1.1 * mind.side(mind.at(target)) - (source === undefined ? 0 : 1.2 * mind.side(mind.at(source))),
        ),
      discard: (mind, option) => mind.pay(option, 0),
    },
  },
};

const duanchang: Skill = {
  id: "duanchang",
  name: { zh: "断肠", en: "Heartbreak" },
  text: { zh: "杀死你的角色失去所有技能。", en: "Whoever kills you loses all their skills." },
  rulings: [
    {
      zh: "主公技和后来获得的技能也会失去，装备不受影响。若游戏就此结束则不结算。",
      en: "Lord skills and gained ones go too; equipment still works. It doesn't happen if her death ends the game.",
    },
    {
      zh: "身份带来的技能（如地主的）不会失去。",
      en: "Skills that come with a role, such as the landlord's, stay.",
    },
  ],
  compulsory: true,
  on: {
    *died(power, { killer }) {
      if (!killer?.alive) return;
      power.announce(undefined, killer.seat);
      yield* loseSkills(power.duel, killer, killer.skills);
    },
  },
};

export const caiWenji: Hero = {
  id: "cai_wenji",
  name: { zh: "蔡文姬", en: "Cai Wenji" },
  kingdom: "qun",
  gender: "female",
  hp: 3,
  skills: [beige, duanchang],
  level: 10,
};
