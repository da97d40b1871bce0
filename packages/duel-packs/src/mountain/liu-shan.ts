import {
  cardsWhere,
  changeMaxHp,
  discard,
  discardable,
  gainSkill,
  grantTurn,
  type Hero,
  hasHandCards,
  heal,
  hpOf,
  isSlash,
  possible,
  type Skill,
  skipPhase,
  someCards,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const xiangle: Skill = {
  id: "xiangle",
  name: { zh: "享乐", en: "Life of Ease" },
  text: {
    zh: "你成为【杀】的目标后，使用者须弃置一张基本牌，否则此【杀】对你无效。",
    en: "A Slash has no effect on you unless its user discards a basic card.",
  },
  rulings: [
    {
      zh: "没付代价的【杀】仍计入次数，也不算被闪避。青龙偃月刀追加的【杀】要再付一次。",
      en: "An unpaid Slash is still counted, and is not dodged. A Dragon Blade's next Slash is paid for afresh.",
    },
  ],
  prompts: {
    invoke: {
      zh: "{target}的享乐：弃置一张基本牌，否则此【杀】无效",
      en: "{target}'s Life of Ease: discard a basic card, or your Slash has no effect.",
    },
  },
  compulsory: true,
  on: {
    *beingTarget(power, aim) {
      const { duel, owner } = power;
      const { user, card } = aim.use;
      if (!isSlash(card)) return;
      power.announce();
      const basics = discardable(
        duel,
        user,
        cardsWhere(duel, user, user.hand, ({ rule }) => rule.type === "basic"),
      );
      const paid = yield* power.askMay(
        user,
        possible({ cards: someCards(basics) }),
        { target: owner.seat },
        { secret: true },
      );
      if (paid) yield* discard(duel, user, paid.cards);
      else aim.voidedBy = xiangle.id;
    },
  },
  bot: { asks: { invoke: (mind, option, { target }) => mind.pay(option, mind.slashValue(mind.at(target))) } },
};

const fangquan: Skill = {
  id: "fangquan",
  name: { zh: "放权", en: "Delegate" },
  text: {
    zh: "你可以跳过出牌阶段。若如此做，回合结束时，你可以弃置一张手牌，令另一名角色进行一个额外回合。",
    en: "You may skip your play phase. If you do, at the end of the turn you may discard a hand card to give another player an extra turn.",
  },
  rulings: [
    {
      zh: "出牌阶段已被【乐不思蜀】跳过时不能发动。先经过弃牌阶段，再付代价。",
      en: "It is not offered if Indulgence has taken the phase. His discard phase comes before the payment.",
    },
    {
      zh: "额外回合结束后，从他的下家继续。背面朝上的角色只会用它翻回正面。",
      en: "After the extra turn, play goes on from him. A player who is face down spends it on turning face up.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动放权，跳过出牌阶段？", en: "Delegate: skip your play phase?" },
    grant: {
      zh: "放权：弃置一张手牌，令一名角色进行额外回合",
      en: "Delegate: discard a hand card to give a player an extra turn.",
    },
  },
  marks: { fangquan: { zh: "放权", en: "Delegating" } },
  on: {
    *phaseComing(power, phase) {
      if (phase !== "play" || !(yield* power.confirm())) return;
      skipPhase(power.duel, power.owner, phase);
      power.duel.mark(power.owner, fangquan.id);
    },
    *turnEnding(power) {
      const { duel, owner } = power;
      if (!owner.marks[fangquan.id]) return;
      const offers = possible({
        cards: someCards(discardable(duel, owner, owner.hand)),
        targets: somePlayers(duel.others(owner)),
      });
      const answer = yield* power.offer(offers, { ask: "grant" });
      if (!answer) return;
      yield* discard(duel, owner, answer.cards);
      grantTurn(duel, sure(answer.targets[0]));
    },
  },
  bot: {
    intent: () => 1,
    asks: {
      invoke(mind) {
        const { duel, me, friends } = mind;
        const forgone =
          me.hand.filter((card) => duel.card(card).rule.type !== "basic").length + Math.max(0, mind.excess - 1);
        return hasHandCards(me) && friends.length > 1 && duel.extraAfter === undefined
          ? { value: 2.4 - 0.7 * forgone - mind.bestSlash() / 3 }
          : null;
      },
      grant: (mind, option) => mind.aim(option, (target) => mind.side(target) * (3.3 + target.hand.length / 10)),
    },
  },
};

const ruoyu: Skill = {
  id: "ruoyu",
  name: { zh: "若愚", en: "Seeming Fool" },
  text: {
    zh: "准备阶段，若没有角色的体力比你少，你加1点体力上限，回复1点体力，获得“激将”。",
    en: "In your prepare phase, if nobody has less hp than you, gain 1 max hp, heal 1, and gain Call to Arms.",
  },
  rulings: [{ zh: "并列最少即可，未受伤也算。", en: "A tie for the least hp is enough, even unwounded." }],
  lord: true,
  awakening: true,
  grants: ["jijiang"],
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "prepare" || duel.others(owner).some((other) => hpOf(other) < hpOf(owner))) return;
      power.spend();
      yield* changeMaxHp(duel, owner, 1);
      yield* heal(duel, owner);
      yield* gainSkill(duel, owner, "jijiang");
    },
  },
};

export const liuShan: Hero = {
  id: "liu_shan",
  name: { zh: "刘禅", en: "Liu Shan" },
  kingdom: "shu",
  gender: "male",
  hp: 3,
  skills: [xiangle, fangquan, ruoyu],
  needsCompany: true,
  level: 18,
};
