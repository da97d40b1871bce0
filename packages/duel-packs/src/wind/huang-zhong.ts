import { attackRange, type Hero, isSlash, type Skill } from "@taoyuan/duel/pack";

const liegong: Skill = {
  id: "liegong",
  name: { zh: "烈弓", en: "Mighty Bow" },
  text: {
    zh: "你在出牌阶段使用【杀】时，若目标的手牌数不小于你的体力，或不大于你的攻击范围，你可以令其不能闪避。",
    en: "When you Slash in your play phase, you may deny a Dodge to a target whose hand size is at least your hp, or at most your attack range.",
  },
  prompts: { invoke: { zh: "是否发动烈弓，令{target}不能闪避？", en: "Mighty Bow: stop {target} from dodging?" } },
  on: {
    *targetFixed(power, aim) {
      const { duel, owner } = power;
      if (!isSlash(aim.use.card) || duel.turn !== owner.seat || duel.phase !== "play") return;
      const held = aim.target.hand.length;
      if (held < owner.hp && held > attackRange(duel, owner)) return;
      if (yield* power.confirm({ target: aim.target.seat })) aim.unavoidable = true;
    },
  },
};

export const huangZhong: Hero = {
  id: "huang_zhong",
  name: { zh: "黄忠", en: "Huang Zhong" },
  kingdom: "shu",
  gender: "male",
  hp: 4,
  skills: [liegong],
  level: 10,
};
