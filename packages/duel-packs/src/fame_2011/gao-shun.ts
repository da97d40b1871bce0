import {
  type Hero,
  hasHandCards,
  isSlash,
  ORDER,
  pindian,
  possible,
  type Skill,
  slash,
  somePlayers,
  sure,
  wine,
} from "@taoyuan/duel/pack";

const WON = "xianzhen_won";
const LOST = "xianzhen_lost";
const BROKEN = "xianzhen_broken";

const xianzhen: Skill = {
  id: "xianzhen",
  name: { zh: "陷阵", en: "Break the Line" },
  text: {
    zh: "出牌阶段限一次，与另一名角色拼点。若你赢，本回合你与其距离为1，其防具失效，你对其使用【杀】不限次数；否则本回合你不能使用【杀】。",
    en: "Once in your play phase, start a rank contest. If you win, this turn that player is at distance 1 from you, their armour is off, and you may Slash them any number of times. If not, you can use no Slash this turn.",
  },
  rulings: [
    {
      zh: "这些【杀】仍计入次数，想杀别人要先杀。没赢时仍能打出【杀】。",
      en: "Those Slashes are still counted, so a Slash on anyone else must come first. After failing he can still play Slashes when asked.",
    },
    { zh: "防具对所有人都失效。", en: "The armour is off against everyone." },
  ],
  prompts: { play: { zh: "选择一名角色与你拼点", en: "Choose a player for the rank contest." } },
  effects: {
    [WON]: {
      label: { zh: "陷阵·胜", en: "Line broken" },
      adjusts: { distanceTo: (steps, _, other) => (BROKEN in other.marks ? 1 : steps) },
      vetoes: { noUseLimit: (_, { card, target }) => isSlash(card) && target !== null && BROKEN in target.marks },
    },
    [BROKEN]: { label: { zh: "陷阵·防具失效", en: "Armour off" }, vetoes: { armorOff: () => true } },
    [LOST]: { label: { zh: "陷阵·负", en: "Repulsed" }, vetoes: { cannotUse: (_, rule) => isSlash({ rule }) } },
  },
  action: {
    once: true,
    offers: ({ duel, owner }) =>
      hasHandCards(owner) ? possible({ targets: somePlayers(duel.others(owner).filter(hasHandCards)) }) : [],
    *run(power, { targets }) {
      const { duel, owner } = power;
      const rival = sure(targets[0]);
      if (!(yield* pindian(power, rival))) return duel.mark(owner, LOST);
      duel.mark(owner, WON);
      duel.mark(rival, BROKEN);
    },
  },
  bot: {
    order: ORDER.prepare,
    intent: () => -1,
    asks: {
      play(mind, option) {
        const { card, chance, cost } = mind.contest();
        const slashes = mind.holds(mind.me, "slash") - (isSlash(mind.duel.read(mind.me, card)) ? 1 : 0);
        const usual = mind.bestSlash();
        return mind.aim(
          option,
          (rival) => chance * slashes * 0.75 * mind.harm(rival) - usual - cost - 1.1 * mind.side(rival),
        );
      },
    },
  },
};

const jinjiu: Skill = {
  id: "jinjiu",
  name: { zh: "禁酒", en: "Abstinence" },
  text: { zh: "你手牌中的【酒】都是普通【杀】。", en: "Wine in your hand is a plain Slash." },
  rulings: [
    {
      zh: "濒死时也不能当【酒】用。醇醪视为使用的【酒】对他有效。",
      en: "He can't use it as Wine, even when dying. Cheng Pu's Mellow Wine does work on him.",
    },
  ],
  compulsory: true,
  reads: ({ rule }, zone) => (zone === "hand" && rule === wine ? { rule: slash } : null),
};

export const gaoShun: Hero = {
  id: "gao_shun",
  name: { zh: "高顺", en: "Gao Shun" },
  kingdom: "qun",
  gender: "male",
  hp: 4,
  skills: [xianzhen, jinjiu],
  level: 14,
};
