import {
  cardsOf,
  changeMaxHp,
  discard,
  draw,
  gainSkill,
  type Hero,
  hasHandCards,
  heal,
  inAttackRange,
  isWounded,
  lostHp,
  ORDER,
  pickFrom,
  possible,
  requestUse,
  type Skill,
  slash,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const tiaoxin: Skill = {
  id: "tiaoxin",
  name: { zh: "挑衅", en: "Taunt" },
  text: {
    zh: "出牌阶段限一次，令一名攻击范围内有你的角色对你使用【杀】，否则你弃置其一张牌。",
    en: "Once in your play phase, dare a player who has you in range to Slash you. If they don't, discard one of their cards.",
  },
  rulings: [
    {
      zh: "【杀】被闪避或无效也算用了。没有牌的角色也可以被选择。",
      en: "A Slash that is dodged or has no effect still spares them. A player with no cards can be chosen.",
    },
  ],
  prompts: {
    play: { zh: "选择一名攻击范围内有你的角色", en: "Choose a player who has you in range." },
    slash: {
      zh: "{target}挑衅你：对其使用一张【杀】，否则被弃置一张牌",
      en: "{target} taunts you: Slash them, or lose a card.",
    },
    pick: { zh: "选择{target}的一张牌弃置", en: "Pick a card of {target}'s to discard." },
  },
  action: {
    once: true,
    offers: ({ duel, owner }) =>
      possible({
        targets: somePlayers(duel.others(owner).filter((other) => inAttackRange(duel, other).includes(owner))),
      }),
    *run(power, { targets }) {
      const { duel, owner } = power;
      const rival = sure(targets[0]);
      const about = power.about({ ask: "slash", target: owner.seat });
      if (yield* requestUse(duel, rival, { need: slash, kind: "skill", about, target: owner })) return;
      const offers = pickFrom(rival);
      if (!owner.alive || offers.length === 0) return;
      yield* discard(
        duel,
        rival,
        (yield* power.askMust(owner, offers, { ask: "pick", target: rival.seat })).cards,
        owner,
      );
    },
  },
  bot: {
    order: ORDER.strip,
    intent: () => -1,
    asks: {
      play(mind, option) {
        const blow = mind.holds(mind.me, "dodge") > 0 ? -1 : mind.harm(mind.me);
        return mind.aim(option, (rival) =>
          cardsOf(rival).length > 0 ? mind.mayHold(rival, "slash") * blow - 1.1 * mind.side(rival) : -1,
        );
      },
      slash: (mind, option, { target }) => mind.pay(option, 1.1 + mind.slashValue(mind.at(target), option.use)),
    },
  },
};

const zhiji: Skill = {
  id: "zhiji",
  name: { zh: "志继", en: "Inherited Will" },
  text: {
    zh: "准备阶段，若你没有手牌，你摸两张牌或回复1点体力，然后减1点体力上限，获得“观星”。",
    en: "In your prepare phase, if you have no hand cards, draw two or heal 1. Then lose 1 max hp and gain Stargazing.",
  },
  rulings: [{ zh: "觉醒的这个准备阶段就可以观星。", en: "He may gaze in that same prepare phase." }],
  prompts: { invoke: { zh: "志继：选择一项", en: "Inherited Will: choose one." } },
  choices: { draw: { zh: "摸两张牌", en: "Draw two cards" }, heal: { zh: "回复1点体力", en: "Heal 1" } },
  awakening: true,
  grants: ["guanxing"],
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "prepare" || hasHandCards(owner)) return;
      power.spend();
      const offers = (isWounded(owner) ? ["draw", "heal"] : ["draw"]).map((choice) => ({ choice }));
      if (power.tellChoice(yield* power.askMust(owner, offers, {})) === "draw") draw(duel, owner, 2);
      else yield* heal(duel, owner);
      yield* changeMaxHp(duel, owner, -1);
      yield* gainSkill(duel, owner, "guanxing");
    },
  },
  bot: { asks: { invoke: ({ me }, { choice }) => ({ value: Number(lostHp(me) > 1 === (choice === "heal")) }) } },
};

export const jiangWei: Hero = {
  id: "jiang_wei",
  name: { zh: "姜维", en: "Jiang Wei" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [tiaoxin, zhiji],
  level: 6,
};
