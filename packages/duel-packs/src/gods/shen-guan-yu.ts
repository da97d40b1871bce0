import {
  die,
  type Hero,
  isSlash,
  judge,
  type PrintedCard,
  peach,
  peachGarden,
  possible,
  type Skill,
  slash,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const NIGHTMARE = "nightmare";

const wushen: Skill = {
  id: "wushen",
  name: { zh: "武神", en: "God of War" },
  text: {
    zh: "你的♥手牌都视为普通【杀】。你使用♥【杀】不限距离。",
    en: "Your ♥ hand cards are plain Slashes. Your ♥ Slashes reach any distance.",
  },
  rulings: [
    {
      zh: "♥手牌不能再当原来的牌用，濒死时也不行。装备区的牌和判定牌不变，【杀】的次数照常。",
      en: "He can't use a ♥ hand card as itself, even when dying. Equipped and judgement cards stay as they are, and so does the Slash limit.",
    },
  ],
  compulsory: true,
  reads: ({ suit }, zone) => (zone === "hand" && suit === "heart" ? { rule: slash } : null),
  vetoes: { noDistanceLimit: (_, card) => isSlash(card) && card.suit === "heart" },
};

const wuhun: Skill = {
  id: "wuhun",
  name: { zh: "武魂", en: "Vengeful Ghost" },
  text: {
    zh: "其他角色每对你造成1点伤害，获得一枚“梦魇”。你阵亡时，令“梦魇”最多的一名角色判定：若不是【桃】或【桃园结义】，其立即阵亡。",
    en: "Another player gets a Nightmare for each point of damage that they deal you. When you die, one who has the most judges: unless it is a Peach or a Peach Garden, they die outright.",
  },
  rulings: [
    {
      zh: "致命的那次伤害也计入。并列时由他选择，不能放弃。",
      en: "The blow that kills him counts. He chooses among ties, and can't decline.",
    },
    {
      zh: "这样阵亡不经过濒死，也没有凶手。若他的阵亡结束了游戏，则不判定。",
      en: "Such a death has no dying and no killer. If his own ends the game, nobody judges.",
    },
  ],
  prompts: {
    invoke: {
      zh: "武魂：选择一名“梦魇”最多的角色",
      en: "Vengeful Ghost: choose one of those with the most Nightmares.",
    },
  },
  counters: { [NIGHTMARE]: { zh: "梦魇", en: "Nightmare" } },
  compulsory: true,
  on: {
    damageApplied({ duel, owner }, { source, amount }) {
      if (source?.alive && source !== owner) duel.mark(source, NIGHTMARE, amount);
    },
    *died(power) {
      const { duel, owner } = power;
      const most = Math.max(1, ...duel.living().map(({ marks }) => marks[NIGHTMARE] ?? 0));
      const offers = possible({ targets: somePlayers(duel.living().filter(({ marks }) => marks[NIGHTMARE] === most)) });
      if (offers.length === 0) return;
      const answer = yield* power.askMust(owner, offers, {});
      power.announce(answer);
      const haunted = sure(answer.targets[0]);
      if (yield* judge(duel, haunted, { cause: wuhun.id, hits: isFatal })) yield* die(duel, haunted);
    },
  },
  bot: { judgement: (mind, card, judged) => (isFatal(card) ? mind.harm(judged, Math.max(1, judged.hp)) : 0) },
};

function isFatal({ rule }: PrintedCard): boolean {
  return rule !== peach && rule !== peachGarden;
}

export const shenGuanYu: Hero = {
  id: "shen_guan_yu",
  name: { zh: "神关羽", en: "God Guan Yu" },
  kingdom: "god",
  gender: "male",
  hp: 5,
  skills: [wushen, wuhun],
  level: 20,
};
