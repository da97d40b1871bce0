import {
  addTarget,
  cardsWhere,
  dodge,
  give,
  type Hero,
  hasHandCards,
  isSlash,
  isWounded,
  objectionToTarget,
  pindian,
  possible,
  type Skill,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const COWED = "zhuikong_cowed";
const CLOSING = "zhuikong_closing";
const EXPOSED = "zhuikong_exposed";

const zhuikong: Skill = {
  id: "zhuikong",
  name: { zh: "惴恐", en: "Dread" },
  text: {
    zh: "其他角色的回合开始时，若你已受伤，可以与其拼点。若你赢，本回合其使用的牌不能指定别人为目标；否则本回合其与你的距离为1。",
    en: "As another player's turn starts, if you are wounded, you may start a rank contest with them. If you win, their cards can target nobody else this turn. If not, you are at distance 1 from them this turn.",
  },
  rulings: [
    {
      zh: "其仍能发动技能、使用【闪】和【无懈可击】，但不能用【桃】救别人；群体锦囊只对其自己生效。",
      en: "They can still use skills, Dodge and Nullify, but no Peach on someone else. A trick for everyone affects only themselves.",
    },
    {
      zh: "当前角色回合开始时的技能先结算，如廖化的额外出牌阶段。",
      en: "Their own skills at the start of the turn come first, such as Liao Hua's extra play phase.",
    },
  ],
  prompts: { invoke: { zh: "是否发动惴恐，与{target}拼点？", en: "Dread: start a rank contest with {target}?" } },
  effects: {
    [COWED]: {
      label: { zh: "惴恐·只能指定自己", en: "Cowed" },
      vetoes: { cannotAimAt: ({ owner }, target) => target !== owner },
    },
    [CLOSING]: {
      label: { zh: "惴恐·逼近", en: "Closing in" },
      adjusts: { distanceTo: (steps, _, other) => (EXPOSED in other.marks ? 1 : steps) },
    },
  },
  marks: { [EXPOSED]: { zh: "惴恐·负", en: "Exposed" } },
  onOthers: {
    *turnBegun(power, _, rival) {
      const { duel, owner } = power;
      if (!isWounded(owner) || !hasHandCards(owner) || !hasHandCards(rival)) return;
      if (!(yield* power.confirm({ target: rival.seat }))) return;
      if (yield* pindian(power, rival)) return duel.mark(rival, COWED);
      duel.mark(rival, CLOSING);
      duel.mark(owner, EXPOSED);
    },
  },
  bot: {
    intent: () => -1,
    asks: {
      invoke(mind, _, { target }) {
        const { chance, cost } = mind.contest();
        return { value: -mind.side(mind.at(target)) * (1 + 2 * chance) - cost - 0.2 };
      },
    },
  },
};

const qiuyuan: Skill = {
  id: "qiuyuan",
  name: { zh: "求援", en: "Plea for Help" },
  text: {
    zh: "你成为【杀】的目标时，可以令使用者和目标以外的一名角色展示并交给你一张【闪】，否则其也成为目标。",
    en: "When a Slash targets you, you may choose a player who is neither its user nor a target. Unless they show and give you a Dodge, they become a target too.",
  },
  rulings: [
    {
      zh: "她仍是目标，可以使用得到的【闪】。对方不必在使用者的范围内，但受空城等保护时不会成为目标。",
      en: "She stays a target, and can use that Dodge. They need not be in the user's range, but aren't added if a skill such as Empty City protects them.",
    },
  ],
  prompts: {
    invoke: {
      zh: "是否发动求援，令一名角色给你【闪】或一同成为目标？",
      en: "Plea for Help: have a player give you a Dodge or share the Slash?",
    },
    give: {
      zh: "交给{source}一张【闪】，否则你也成为这张【杀】的目标",
      en: "Give {source} a Dodge, or become a target of the Slash too.",
    },
  },
  on: {
    *targeted(power, { use }) {
      const { duel, owner } = power;
      if (!isSlash(use.card)) return;
      const bystanders = duel.others(use.user).filter((other) => !use.aims.some(({ target }) => target === other));
      const plea = bystanders.length > 0 && (yield* power.offer([{ targets: somePlayers(bystanders) }]));
      if (!plea) return;
      const helper = sure(plea.targets[0]);
      const offers = possible({
        cards: someCards(cardsWhere(duel, helper, helper.hand, ({ rule }) => rule === dodge)),
      });
      const gift = yield* power.askMay(helper, offers, { ask: "give", source: owner.seat }, { secret: true });
      if (gift) yield* give(duel, helper, owner, gift.cards, true);
      else if (!objectionToTarget(duel, use.user, use.card, helper, true)) addTarget(duel, use, helper);
    },
  },
  bot: {
    intent: () => -0.5,
    // A Dodge that is kept would go on the Slash anyway, so only a friend gives it.
    asks: { give: (mind, option, { source }) => mind.pay(option, 1.3 + 2 * mind.side(mind.at(source))) },
  },
};

export const fuHuanghou: Hero = {
  id: "fu_huanghou",
  name: { zh: "伏皇后", en: "Empress Fu" },
  kingdom: "qun",
  gender: "female",
  hp: 3,
  skills: [zhuikong, qiuyuan],
  level: 22,
};
