import {
  type Duel,
  distance,
  type Hero,
  loseHp,
  ORDER,
  type Player,
  peach,
  requestUse,
  type Skill,
  slash,
  typeOf,
} from "@taoyuan/duel/pack";

const wansha: Skill = {
  id: "wansha",
  name: { zh: "完杀", en: "No Quarter" },
  text: {
    zh: "你的回合内，其他角色只有自己濒死时才能使用【桃】。",
    en: "In your turn, other players can use a Peach only while they are dying themselves.",
  },
  rulings: [
    {
      zh: "转化的【桃】同样不行。他阵亡后限制立即解除。",
      en: "Cards used as a Peach are barred too. The ban ends the moment he dies.",
    },
  ],
  compulsory: true,
  vetoes: {
    othersCannotUse: ({ duel, owner }, { user, rule }) =>
      rule === peach && duel.turn === owner.seat && user.plight !== "dying",
  },
};

function nearest(duel: Duel, from: Player): Player[] {
  const others = duel.others(from);
  const least = Math.min(...others.map((other) => distance(duel, from, other)));
  return others.filter((other) => distance(duel, from, other) === least);
}

const luanwu: Skill = {
  id: "luanwu",
  name: { zh: "乱武", en: "Havoc" },
  text: {
    zh: "每局限一次，出牌阶段，你可以令其他角色依次对距离最近的角色使用一张【杀】，否则失去1点体力。",
    en: "Once a game, in your play phase, you may have each other player in turn Slash one of those nearest to them, or else lose 1 hp.",
  },
  rulings: [
    {
      zh: "距离在轮到该角色时计算，并列时由其选择，可以杀贾诩。",
      en: "Distance is measured as each one's moment comes. They choose among ties, and may choose Jia Xu.",
    },
    { zh: "最近的角色都杀不到时，只能失去体力。", en: "If none of the nearest is a legal target, they lose the hp." },
  ],
  prompts: {
    play: {
      zh: "令其他角色各杀最近的人，否则失去1点体力",
      en: "Everyone else must Slash their nearest, or lose 1 hp.",
    },
    slash: {
      zh: "{source}发动乱武：对最近的角色使用【杀】，否则失去1点体力",
      en: "{source} unleashes Havoc: Slash one of your nearest, or lose 1 hp.",
    },
  },
  limited: true,
  action: {
    offers: () => [{}],
    *run(power) {
      const { duel, owner } = power;
      const about = power.about({ ask: "slash", source: owner.seat });
      for (const player of duel.others(owner)) {
        if (!player.alive) continue;
        const slashed = yield* requestUse(duel, player, {
          need: slash,
          kind: "skill",
          about,
          among: nearest(duel, player),
        });
        if (!slashed) yield* loseHp(duel, player);
      }
    },
  },
  bot: {
    order: ORDER.last,
    asks: {
      // It is kept until it can finish someone, or he may not live to use it.
      play(mind) {
        const { duel, me, foes } = mind;
        const toll = duel
          .others(me)
          .reduce((sum, other) => sum + (1 - mind.mayHold(other, "slash")) * mind.harm(other), 0);
        return { value: toll - (foes.some(({ hp }) => hp <= 1) || me.hp <= 1 ? 0.5 : 3) };
      },
      slash: (mind, option) => mind.aim(option, (target) => mind.slashValue(target, option.use) - mind.harm(mind.me)),
    },
  },
};

const weimu: Skill = {
  id: "weimu",
  name: { zh: "帷幕", en: "Curtain" },
  text: { zh: "你不能成为黑色锦囊的目标。", en: "You can't be the target of a black trick." },
  rulings: [
    {
      zh: "黑色的群体锦囊不含他，黑色【闪电】跳过他。无颜色的锦囊可以指定他。",
      en: "A black trick on everyone leaves him out, and a black Lightning passes him by. A trick of no colour reaches him.",
    },
    {
      zh: "他仍可被【借刀杀人】点名，他的锦囊也仍可被黑色【无懈可击】抵消。",
      en: "He can be named as a Borrowed Sword's victim, and a black Nullify can cancel his tricks.",
    },
  ],
  compulsory: true,
  vetoes: { cannotBeTargetedBy: (_, card) => card.color === "black" && typeOf(card) === "trick" },
};

export const jiaXu: Hero = {
  id: "jia_xu",
  name: { zh: "贾诩", en: "Jia Xu" },
  kingdom: "qun",
  gender: "male",
  hp: 3,
  skills: [wansha, luanwu, weimu],
  level: 15,
};
