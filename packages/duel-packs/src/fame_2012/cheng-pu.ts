import {
  canUseOn,
  cardsWhere,
  discard,
  fireSlash,
  type Hero,
  isSlash,
  loseHp,
  pileOf,
  possible,
  putOnPile,
  type Skill,
  slash,
  someCards,
  sure,
  useCard,
  virtualCard,
  wine,
} from "@taoyuan/duel/pack";

const lihuo: Skill = {
  id: "lihuo",
  name: { zh: "疠火", en: "Plague Fire" },
  text: {
    zh: "你可以把普通【杀】当【火杀】使用，若它造成了伤害，结算后你失去1点体力。你在出牌阶段主动使用的【火杀】可以多指定一个目标。",
    en: "You may use a plain Slash as a Fire Slash; if it deals damage, you then lose 1 hp. Any Fire Slash that you use as a play may have one more target.",
  },
  rulings: [
    {
      zh: "无论伤到几人都只失去1点体力。真正的【火杀】和朱雀羽扇的【火杀】也能多指定目标，且不失去体力。",
      en: "He loses only 1 hp, however many are hurt. A real Fire Slash, or one made by the Fan, has the extra target and costs no hp.",
    },
    {
      zh: "若他在结算中失去此技能，则不失去体力。",
      en: "If he loses the skill before the Slash is done, he loses no hp.",
    },
  ],
  supplies: {
    recipes({ duel, owner }, { verb }) {
      if (verb !== "use") return [];
      return [{ rule: fireSlash, from: cardsWhere(duel, owner, owner.hand, ({ rule }) => rule === slash), count: 1 }];
    },
  },
  adjusts: { maxTargets: (max, _, { rule }) => (rule === fireSlash ? max + 1 : max) },
  onAnyone: {
    damageApplied({ owner }, { use }) {
      if (use?.user === owner && use.skill === lihuo.id) use.notes.push(lihuo.id);
    },
  },
  on: {
    *afterUse(power, { notes }) {
      if (!notes.includes(lihuo.id)) return;
      power.announce();
      yield* loseHp(power.duel, power.owner);
    },
  },
  bot: { bonus: (mind, { skill }) => (skill !== lihuo.id ? 0 : mind.me.hp > 1 ? 0.4 * mind.harm(mind.me) : -10) },
};

const BREW = "brew";

const chunlao: Skill = {
  id: "chunlao",
  name: { zh: "醇醪", en: "Mellow Wine" },
  text: {
    zh: "结束阶段，若你没有“醇”，可以把任意张【杀】置为“醇”。一名角色濒死时，你可以弃置一张“醇”，视为其使用一张【酒】。",
    en: "In your finish phase, if you have no Brew, you may set aside any Slashes from your hand as Brew. You may discard a Brew to have a dying player use a Wine.",
  },
  rulings: [
    {
      zh: "每次被求桃时都能发动，没有手牌也行，也能救自己。",
      en: "He may do so each time he is asked for a rescue, even with an empty hand, and for himself too.",
    },
  ],
  prompts: { invoke: { zh: "是否发动醇醪，把任意张【杀】置为“醇”？", en: "Mellow Wine: set aside Slashes as Brew?" } },
  piles: { [BREW]: { name: { zh: "醇", en: "Brew" } } },
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "finish" || pileOf(owner, BREW).length > 0) return;
      const slashes = cardsWhere(duel, owner, owner.hand, isSlash);
      const answer = yield* power.offer(possible({ cards: someCards(slashes, 1, Infinity) }), {}, { secret: true });
      if (answer) yield* putOnPile(duel, owner, BREW, answer.cards);
    },
  },
  rescue: {
    offers: ({ duel, owner }, dying) =>
      canUseOn(duel, dying, wine, dying) ? possible({ cards: someCards(pileOf(owner, BREW)) }) : [],
    *run({ duel, owner }, { cards }, dying) {
      yield* discard(duel, owner, cards);
      yield* useCard(duel, dying, { card: virtualCard(wine), skill: chunlao.id }, { targets: [dying] });
    },
  },
  bot: {
    keeps: (card, { me }) => (isSlash(card) && pileOf(me, BREW).length === 0 ? 0.6 : 0),
    asks: { invoke: (_, option) => ({ value: 1, cards: sure(option.cards).from }) },
    rescue: (mind, option, { target }) => ({
      value: 15 * (mind.side(mind.at(target)) - 0.25),
      cards: sure(option.cards).from.slice(0, 1),
    }),
  },
};

export const chengPu: Hero = {
  id: "cheng_pu",
  name: { zh: "程普", en: "Cheng Pu" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [lihuo, chunlao],
  level: 17,
};
