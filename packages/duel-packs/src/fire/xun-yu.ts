import {
  dealDamage,
  draw,
  type Hero,
  hasHandCards,
  hpOf,
  inAttackRange,
  ORDER,
  type Player,
  pindian,
  possible,
  type Skill,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const MOST_REFILL = 5;

const quhu: Skill = {
  id: "quhu",
  name: { zh: "驱虎", en: "Drive the Tiger" },
  text: {
    zh: "出牌阶段限一次，与一名体力比你多的角色拼点。若你赢，其对攻击范围内由你指定的角色造成1点伤害；否则其对你造成1点伤害。",
    en: "Once in your play phase, start a rank contest with a player who has more hp. If you win, they deal 1 damage to a player of your choice in their range; if not, to you.",
  },
  rulings: [
    {
      zh: "伤害来源是对方。赢了就必须指定，即使只能指定自己；其范围内无人则无事发生。",
      en: "They are the source. After a win he must choose, even if only himself. With nobody in their range, nothing happens.",
    },
  ],
  prompts: {
    play: { zh: "选择一名体力比你多的角色拼点", en: "Choose a player with more hp than you." },
    prey: { zh: "选择{source}要伤害的角色", en: "Choose whom {source} damages." },
  },
  action: {
    once: true,
    offers({ duel, owner }) {
      const tigers = duel.others(owner).filter((other) => hpOf(other) > hpOf(owner) && hasHandCards(other));
      return hasHandCards(owner) ? possible({ targets: somePlayers(tigers) }) : [];
    },
    *run(power, { targets }) {
      const { duel, owner } = power;
      const tiger = sure(targets[0]);
      const won = yield* pindian(power, tiger);
      const offers = possible({ targets: somePlayers(inAttackRange(duel, tiger)) });
      if (won && offers.length === 0) return;
      const prey = won ? (yield* power.askMust(owner, offers, { ask: "prey", source: tiger.seat })).targets[0] : owner;
      yield* dealDamage(duel, { source: tiger, target: sure(prey) });
    },
  },
  bot: {
    order: ORDER.trick,
    asks: {
      play(mind, option) {
        const { chance, cost } = mind.contest();
        if (mind.me.hp <= 1) return null;
        const own = mind.harm(mind.me) + refillOf(mind.me) - 0.5;
        return mind.aim(option, (tiger) => {
          const prey = inAttackRange(mind.duel, tiger).map((each) => (each === mind.me ? own : mind.harm(each)));
          return chance * Math.max(own, ...prey) + (1 - chance) * own - mind.side(tiger) - cost;
        });
      },
      prey: (mind, option) => mind.aim(option, (target) => mind.harm(target)),
    },
  },
};

function refillOf({ maxHp, hand }: Player): number {
  return Math.max(0, Math.min(maxHp, MOST_REFILL) - hand.length);
}

const jieming: Skill = {
  id: "jieming",
  name: { zh: "节命", en: "Last Duty" },
  text: {
    zh: "你每受到1点伤害，可以令一名角色把手牌补到其体力上限（至多五张）。",
    en: "For each point of damage you take, you may have a player draw up to their max hp, five at most.",
  },
  rulings: [
    {
      zh: "每点伤害分别结算。可以选手牌已够的角色，其不摸牌。",
      en: "Each point is settled apart. A player who holds enough can be chosen, and draws nothing.",
    },
  ],
  prompts: { invoke: { zh: "是否发动节命，令一名角色补牌？", en: "Last Duty: refill a player's hand?" } },
  on: {
    *damageTaken(power, { amount }) {
      for (let point = 0; point < amount; point++) {
        const answer = yield* power.offer([{ targets: somePlayers(power.duel.living()) }]);
        for (const target of answer?.targets ?? []) draw(power.duel, target, refillOf(target));
      }
    },
  },
  bot: {
    whenHurt: 1.3,
    intent: () => 1,
    asks: { invoke: (mind, option) => mind.aim(option, (target) => mind.side(target) * refillOf(target)) },
  },
};

export const xunYu: Hero = {
  id: "xun_yu",
  name: { zh: "荀彧", en: "Xun Yu" },
  kingdom: "wei",
  gender: "male",
  hp: 3,
  skills: [quhu, jieming],
  level: 11,
};
