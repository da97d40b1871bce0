import {
  type Aim,
  changeMaxHp,
  type Hero,
  heal,
  hpOf,
  isSlash,
  isWounded,
  judge,
  loseHp,
  type Player,
  type Power,
  type Skill,
  wine,
} from "@taoyuan/duel/pack";

const jiuchi: Skill = {
  id: "jiuchi",
  name: { zh: "酒池", en: "Lake of Wine" },
  text: { zh: "你可以把♠手牌当【酒】使用。", en: "You may use a ♠ hand card as Wine." },
  rulings: [
    {
      zh: "同样每回合限一次；濒死自救不限。",
      en: "It shares the limit of one Wine a turn, and rescues him without limit.",
    },
  ],
  conversions: [{ as: wine, accepts: ({ suit }) => suit === "spade" }],
};

function needsTwoDodges(power: Power, aim: Aim, other: Player): void {
  if (!isSlash(aim.use.card) || other.gender !== "female") return;
  power.announce();
  aim.targetNeeds = 2;
}

const roulin: Skill = {
  id: "roulin",
  name: { zh: "肉林", en: "Forest of Flesh" },
  text: {
    zh: "你对女性角色、女性角色对你使用的【杀】，都需要两张【闪】才能抵消。",
    en: "It takes two Dodges to dodge your Slash on a woman, or a woman's Slash on you.",
  },
  rulings: [{ zh: "不影响【决斗】。", en: "It doesn't affect a Duel." }],
  compulsory: true,
  on: {
    targetFixed: (power, aim) => needsTwoDodges(power, aim, aim.target),
    beingTarget: (power, aim) => needsTwoDodges(power, aim, aim.use.user),
  },
};

const benghuai: Skill = {
  id: "benghuai",
  name: { zh: "崩坏", en: "Collapse" },
  text: {
    zh: "结束阶段，若有角色的体力比你少，你须失去1点体力或1点体力上限。",
    en: "In your finish phase, if anyone has less hp than you, lose 1 hp or 1 max hp.",
  },
  rulings: [{ zh: "并列最少则不触发。", en: "A tie for the least hp spares him." }],
  prompts: { invoke: { zh: "崩坏：选择失去什么", en: "Collapse: choose what to lose." } },
  choices: { hp: { zh: "1点体力", en: "1 hp" }, max_hp: { zh: "1点体力上限", en: "1 max hp" } },
  compulsory: true,
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "finish" || !duel.others(owner).some((other) => hpOf(other) < hpOf(owner))) return;
      const answer = yield* power.askMust(owner, [{ choice: "hp" }, { choice: "max_hp" }], {});
      power.announce(answer);
      yield* answer.option.choice === "hp" ? loseHp(duel, owner) : changeMaxHp(duel, owner, -1);
    },
  },
  bot: { asks: { invoke: ({ me }, { choice }) => ({ value: Number(isWounded(me) === (choice === "max_hp")) }) } },
};

const baonue: Skill = {
  id: "baonue",
  name: { zh: "暴虐", en: "Tyranny" },
  text: {
    zh: "其他群雄角色造成伤害后，其可以判定：若为♠，你回复1点体力。",
    en: "After another Qun hero deals damage, they may judge: on ♠ you heal 1.",
  },
  rulings: [
    {
      zh: "对董卓造成的伤害也算，但先结算他的濒死。",
      en: "Damage to Dong Zhuo counts too, but his dying comes first.",
    },
  ],
  prompts: {
    invoke: { zh: "是否发动暴虐进行判定？若为♠，{source}回复1点体力", en: "Tyranny: judge? On ♠, {source} heals 1." },
  },
  lord: true,
  onOthers: {
    *afterDealing(power, _, source) {
      const { duel, owner } = power;
      const answer = source.kingdom === "qun" && (yield* power.askMay(source, [{}], { source: owner.seat }));
      if (!answer) return;
      power.announce(answer, owner.seat);
      if (yield* judge(duel, source, { cause: baonue.id, hits: ({ suit }) => suit === "spade" }))
        yield* heal(duel, owner);
    },
  },
  bot: { intent: () => 1, asks: { invoke: (mind, _, { source }) => ({ value: mind.heal(mind.at(source)) }) } },
};

export const dongZhuo: Hero = {
  id: "dong_zhuo",
  name: { zh: "董卓", en: "Dong Zhuo" },
  kingdom: "qun",
  gender: "male",
  hp: 8,
  skills: [jiuchi, roulin, benghuai, baonue],
  level: 7,
};
