import {
  type CardRule,
  type Hero,
  hasHandCards,
  isSlash,
  ORDER,
  type Power,
  pindian,
  possible,
  type Skill,
  somePlayers,
  sure,
} from "@taoyuan/duel/pack";

const WON = "tianyi_won";
const LOST = "tianyi_lost";

const tianyi: Skill = {
  id: "tianyi",
  name: { zh: "天义", en: "Heaven's Justice" },
  text: {
    zh: "出牌阶段限一次，与另一名角色拼点。若你赢，本回合你可以多使用一张【杀】，且【杀】不限距离、可以多指定一个目标；否则本回合你不能使用【杀】。",
    en: "Once in your play phase, start a rank contest. If you win, this turn you may use one more Slash, and your Slashes reach any distance and may have one more target. If not, you can use no Slash this turn.",
  },
  prompts: { play: { zh: "选择一名角色与你拼点", en: "Choose a player for the rank contest." } },
  marks: { [WON]: { zh: "天义·胜", en: "Justice won" }, [LOST]: { zh: "天义·负", en: "Justice lost" } },
  action: {
    once: true,
    offers: ({ duel, owner }) =>
      hasHandCards(owner) ? possible({ targets: somePlayers(duel.others(owner).filter(hasHandCards)) }) : [],
    *run(power, { targets }) {
      power.duel.mark(power.owner, (yield* pindian(power, sure(targets[0]))) ? WON : LOST);
    },
  },
  adjusts: {
    useLimit: (limit, power, rule) => (isFavoured(power, rule) ? limit + 1 : limit),
    reach: (reach, power, rule) => (isFavoured(power, rule) ? Infinity : reach),
    maxTargets: (max, power, { rule }) => (isFavoured(power, rule) ? max + 1 : max),
  },
  vetoes: { cannotUse: ({ owner }, rule) => LOST in owner.marks && isSlash({ rule }) },
  bot: {
    order: ORDER.prepare,
    intent: () => -0.5,
    asks: {
      play(mind, option) {
        const { chance, cost } = mind.contest();
        const [slashes, usual] = [Math.min(2, mind.holds(mind.me, "slash")), mind.bestSlash()];
        const best = Math.max(0, ...mind.foes.map((foe) => mind.slashValue(foe)));
        return mind.aim(option, (rival) => chance * slashes * best - usual - cost - 1.1 * mind.side(rival));
      },
    },
  },
};

function isFavoured({ owner }: Power, rule: CardRule): boolean {
  return WON in owner.marks && isSlash({ rule });
}

export const taishiCi: Hero = {
  id: "taishi_ci",
  name: { zh: "太史慈", en: "Taishi Ci" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [tianyi],
  level: 13,
};
