import { discard, type Flow, type Hero, NOTHING, type Power, pickFrom, type Skill, sure } from "@taoyuan/duel/pack";

const xuanfeng: Skill = {
  id: "xuanfeng",
  name: { zh: "旋风", en: "Whirlwind" },
  text: {
    zh: "你失去装备区里的牌后，或在弃牌阶段弃置了至少两张牌后，可以依次弃置其他角色的至多两张手牌或装备。",
    en: "After you lose equipped cards, or a discard phase in which you discarded two or more, you may discard up to two of other players' hand or equipped cards, one at a time.",
  },
  rulings: [
    {
      zh: "替换装备也算；同时失去多张只发动一次。不限距离，两张牌可以来自不同角色。",
      en: "Replacing a card counts, and losing several at once counts once. The two cards may be of different players, at any distance.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动旋风，弃置其他角色的一张牌？", en: "Whirlwind: discard a card of another player's?" },
    again: { zh: "旋风：是否再弃置一张？", en: "Whirlwind: discard one more?" },
  },
  on: {
    cardsLost: (power, { equipment }) => (equipment.length > 0 ? whirl(power) : NOTHING),
    *phaseEnded(power, phase) {
      const shed = power.duel.shedding.flatMap((loss) => (loss.player === power.owner ? loss.shed : []));
      if (phase === "discard" && shed.length >= 2) yield* whirl(power);
    },
  },
  bot: { whenStripped: 1.8, intent: () => -1 },
};

function* whirl(power: Power): Flow {
  const { duel, owner } = power;
  for (const ask of ["invoke", "again"]) {
    const picked = yield* power.offer(
      duel.others(owner).flatMap((other) => pickFrom(other)),
      { ask },
    );
    if (!picked) return;
    yield* discard(duel, duel.at(sure(picked.option.with)), picked.cards, owner);
  }
}

export const lingTong: Hero = {
  id: "ling_tong",
  name: { zh: "凌统", en: "Ling Tong" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [xuanfeng],
  level: 7,
};
