import {
  changeMaxHp,
  dealDamage,
  discard,
  draw,
  gainSkill,
  type Hero,
  heal,
  isWounded,
  lostHp,
  ORDER,
  type Player,
  pileOf,
  possible,
  putOnPile,
  type Skill,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const POWER = "power";

const quanji: Skill = {
  id: "quanji",
  name: { zh: "权计", en: "Gather Power" },
  text: {
    zh: "你每受到1点伤害，可以摸一张牌，然后把一张手牌置为“权”。每有一张“权”，你的手牌上限+1。",
    en: "For each point of damage you take, you may draw a card and then set a hand card aside as Power. Your hand limit is 1 higher for each Power.",
  },
  rulings: [
    {
      zh: "每点伤害分别结算；摸了牌就必须放一张。",
      en: "Each point is finished before the next. Once he has drawn, he must set a card aside.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动权计，摸一张牌，再把一张手牌置为“权”？",
      en: "Gather Power: draw a card, and set one aside as Power?",
    },
    put: { zh: "选择一张手牌置为“权”", en: "Choose a hand card to become Power." },
  },
  piles: { [POWER]: { name: { zh: "权", en: "Power" } } },
  on: {
    *damageTaken(power, { amount }) {
      const { duel, owner } = power;
      for (let point = 0; point < amount; point++) {
        if (!(yield* power.confirm())) continue;
        draw(duel, owner, 1);
        const { cards } = yield* power.askMust(owner, [{ cards: someCards(owner.hand) }], { ask: "put" });
        yield* putOnPile(duel, owner, POWER, cards);
      }
    },
  },
  adjusts: { handLimit: (limit, { owner }) => limit + pileOf(owner, POWER).length },
  bot: { whenHurt: 0.8 },
};

const paiyi: Skill = {
  id: "paiyi",
  name: { zh: "排异", en: "Purge" },
  text: {
    zh: "出牌阶段限一次，弃置一张“权”，令一名角色摸两张牌。之后若其手牌比你多，你对其造成1点伤害。",
    en: "Once in your play phase, discard a Power to have a player draw two. If they then hold more hand cards than you, deal them 1 damage.",
  },
  rulings: [{ zh: "可以选自己，此时没有伤害。", en: "He may choose himself, and then there is no damage." }],
  prompts: { play: { zh: "选择一张“权”和一名角色", en: "Choose a Power, and a player." } },
  action: {
    once: true,
    offers: ({ duel, owner }) =>
      possible({ cards: someCards(pileOf(owner, POWER)), targets: somePlayers(duel.living()) }),
    *run({ duel, owner }, { cards, targets }) {
      const target = sure(targets[0]);
      yield* discard(duel, owner, cards);
      draw(duel, target, 2);
      if (target.hand.length > owner.hand.length) yield* dealDamage(duel, { source: owner, target });
    },
  },
  bot: {
    order: ORDER.draw,
    asks: {
      play(mind, { cards, ...option }) {
        const hurts = (target: Player): boolean => target !== mind.me && target.hand.length + 2 > mind.me.hand.length;
        // One Power is as good as another, whatever its face.
        const plan = mind.aim(
          option,
          (target) => 2 * mind.side(target) + (hurts(target) ? mind.harm(target) * (target.hp === 1 ? 1.3 : 1) : 0),
        );
        return { ...plan, cards: sure(cards).from.slice(0, 1) };
      },
    },
  },
};

const zili: Skill = {
  id: "zili",
  name: { zh: "自立", en: "Break Away" },
  text: {
    zh: "准备阶段，若你有至少三张“权”，摸两张牌或回复1点体力，然后减1点体力上限，获得“排异”。",
    en: "In your prepare phase, if you have three or more Powers: draw two or heal 1, then lose 1 max hp and gain Purge.",
  },
  rulings: [{ zh: "他保留权计和所有的“权”。", en: "He keeps Gather Power and the pile." }],
  prompts: { boon: { zh: "自立：请选择一项", en: "Break Away: choose one." } },
  choices: { draw: { zh: "摸两张牌", en: "Draw two" }, heal: { zh: "回复1点体力", en: "Heal 1" } },
  marks: { zili: { zh: "已自立", en: "Broken away" } },
  awakening: true,
  grants: [paiyi],
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "prepare" || pileOf(owner, POWER).length < 3) return;
      power.spend();
      const offers = isWounded(owner) ? [{ choice: "draw" }, { choice: "heal" }] : [{ choice: "draw" }];
      if (power.tellChoice(yield* power.askMust(owner, offers, { ask: "boon" })) === "heal") yield* heal(duel, owner);
      else draw(duel, owner, 2);
      yield* changeMaxHp(duel, owner, -1);
      yield* gainSkill(duel, owner, paiyi.id);
    },
  },
  // The point that he heals would go with his max hp, unless he has lost two.
  bot: { asks: { boon: ({ me }, { choice }) => ({ value: choice === "draw" ? 1 : lostHp(me) - 0.5 }) } },
};

export const zhongHui: Hero = {
  id: "zhong_hui",
  name: { zh: "钟会", en: "Zhong Hui" },
  kingdom: "wei",
  gender: "male",
  hp: 4,
  skills: [quanji, zili],
  level: 23,
};
