import { duelCard, type Hero, judge, type Skill, sure } from "@taoyuan/duel/pack";

/** The mark that lets cards of each colour be used as a Duel. */
const DUELS_WITH = { red: "shuangxiong_red", black: "shuangxiong_black" };

const shuangxiong: Skill = {
  id: "shuangxiong",
  name: { zh: "双雄", en: "Twin Champions" },
  text: {
    zh: "摸牌阶段，你可以不摸牌，改为判定并获得判定牌。本回合你可以把与它颜色不同的手牌当【决斗】使用。",
    en: "Instead of your draw, you may judge and gain the card. This turn you may use hand cards of the other colour as Duels.",
  },
  prompts: {
    invoke: {
      zh: "是否发动双雄，放弃摸牌，改为判定并获得判定牌？",
      en: "Twin Champions: judge and keep the card instead of drawing?",
    },
  },
  marks: {
    [DUELS_WITH.red]: { zh: "红牌可决斗", en: "Red cards Duel" },
    [DUELS_WITH.black]: { zh: "黑牌可决斗", en: "Black cards Duel" },
  },
  on: {
    *drawing(power, drawing) {
      const { duel, owner } = power;
      if (!(yield* power.confirm())) return;
      drawing.replaced = true;
      const { color } = sure(yield* judge(duel, owner, { cause: shuangxiong.id, hits: () => true, keep: true }));
      duel.mark(owner, color === "red" ? DUELS_WITH.black : DUELS_WITH.red);
    },
  },
  conversions: [{ as: duelCard, accepts: ({ color }, { owner }) => DUELS_WITH[color] in owner.marks }],
  bot: {
    asks: {
      // About half of his hand becomes Duels, for one card less.
      invoke(mind) {
        const { me } = mind;
        const best = Math.max(0, ...mind.foes.map((foe) => mind.duelValue(me, foe)));
        return me.marks.skip_play ? null : { value: (me.hand.length / 2) * (best - 0.6) - 1 };
      },
    },
  },
};

export const yanLiangWenChou: Hero = {
  id: "yan_liang_wen_chou",
  name: { zh: "颜良文丑", en: "Yan Liang & Wen Chou" },
  kingdom: "qun",
  gender: "male",
  hp: 4,
  skills: [shuangxiong],
  level: 15,
};
