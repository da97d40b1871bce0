import {
  type Aim,
  changeMaxHp,
  contest,
  draw,
  duelCard,
  type Flow,
  gainFromTable,
  gainSkill,
  type Hero,
  hasHandCards,
  isSlash,
  NOTHING,
  ORDER,
  type Power,
  type Skill,
} from "@taoyuan/duel/pack";

function* stir(power: Power, { use: { card } }: Aim): Flow {
  const stirs = card.rule === duelCard || (isSlash(card) && card.color === "red");
  if (stirs && (yield* power.confirm())) draw(power.duel, power.owner, 1);
}

const jiang: Skill = {
  id: "jiang",
  name: { zh: "激昂", en: "Fiery Spirit" },
  text: {
    zh: "你使用【决斗】或红色【杀】，或成为它们的目标时，可以摸一张牌。",
    en: "When you use a Duel or a red Slash, or are its target, you may draw a card.",
  },
  rulings: [
    {
      zh: "每张牌只摸一次，在响应之前摸。离间的【决斗】也算，打出的【杀】不算。",
      en: "He draws once for each card, before any answer. A Duel made by a skill counts; a Slash that is only played doesn't.",
    },
  ],
  prompts: { invoke: { zh: "是否发动激昂，摸一张牌？", en: "Fiery Spirit: draw a card?" } },
  on: {
    targetFixed: (power, aim) => (aim === aim.use.aims[0] ? stir(power, aim) : NOTHING),
    beingTarget: stir,
  },
  bot: {
    bonus(mind, { use, targets }, [card]) {
      if (!use || !targets) return 0;
      const isRed = typeof card === "number" && mind.duel.card(card).color === "red";
      return use === duelCard.id || (isRed && isSlash({ rule: mind.rule(use) })) ? 1 : 0;
    },
  },
};

const hunzi: Skill = {
  id: "hunzi",
  name: { zh: "魂姿", en: "Father's Soul" },
  text: {
    zh: "准备阶段，若你的体力为1，你减1点体力上限，获得“英姿”和“英魂”。",
    en: "In your prepare phase, if your hp is 1, lose 1 max hp and gain Heroic Bearing and Hero's Spirit.",
  },
  rulings: [
    {
      zh: "两个技能在觉醒的这个回合就生效，按新的体力上限计算。",
      en: "Both work in that same turn, from the new max hp.",
    },
  ],
  awakening: true,
  grants: ["yingzi", "yinghun"],
  on: {
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "prepare" || owner.hp !== 1) return;
      power.spend();
      yield* changeMaxHp(duel, owner, -1);
      for (const skill of ["yingzi", "yinghun"]) yield* gainSkill(duel, owner, skill);
    },
  },
};

const zhiba: Skill = {
  id: "zhiba",
  name: { zh: "制霸", en: "Supremacy" },
  text: {
    zh: "其他吴国角色在各自的出牌阶段限一次，可以与你拼点。若其没赢，你可以获得两张拼点牌。觉醒后你可以拒绝。",
    en: "Once in their play phase, each other Wu hero may start a rank contest with you. Unless they win, you may take both cards. Once awakened, you may refuse.",
  },
  rulings: [
    { zh: "平局也算没赢。被拒绝也用掉了这一次。", en: "A tie gives him the cards. A refusal uses up the action." },
  ],
  prompts: {
    play: { zh: "与主公拼点", en: "Start a rank contest with the lord." },
    refuse: { zh: "{source}要与你拼点。是否拒绝？", en: "{source} wants a rank contest. Refuse it?" },
    invoke: { zh: "是否发动制霸，获得两张拼点牌？", en: "Supremacy: take both cards?" },
  },
  choices: { refuse: { zh: "拒绝拼点", en: "Refuse" } },
  lord: true,
  action: {
    once: true,
    byOthers: true,
    offers: ({ owner }, actor) => (actor.kingdom === "wu" && [owner, actor].every(hasHandCards) ? [{}] : []),
    *run(power, { player }) {
      const { owner } = power;
      const offers = hunzi.id in owner.marks ? [{ choice: "refuse" }] : [];
      const refusal = yield* power.askMay(owner, offers, { ask: "refuse", source: player.seat });
      if (refusal) power.tellChoice(refusal);
      else yield* contest(power, player, owner);
    },
  },
  onOthers: {
    *contested(power, { cause, players: [starter, rival], cards, winner }) {
      if (cause !== zhiba.id || rival !== power.owner || winner === starter) return;
      if (yield* power.confirm({ cards })) gainFromTable(power.duel, power.owner, cards);
    },
  },
  bot: {
    order: ORDER.last,
    // A friend means to lose, so the lord gets back whatever he puts in.
    contest(mind, _, { source, target }) {
      const { duel, me } = mind;
      if (mind.side(mind.at(me.seat === source ? target : source)) <= 0) return null;
      const byRank = me.hand.toSorted((one, other) => duel.card(one).rank - duel.card(other).rank);
      return { value: 0, cards: me.seat === source ? byRank.slice(0, 1) : byRank.slice(-1) };
    },
    asks: {
      play(mind, option) {
        const side = mind.side(mind.at(option.of));
        return { value: side > 0 ? side - (mind.excess > 0 ? 0.2 : 1.1) : mind.contest().chance - 0.85 };
      },
      refuse: (mind, _, { source }) => ({ value: -mind.side(mind.at(source)) }),
    },
  },
};

export const sunCe: Hero = {
  id: "sun_ce",
  name: { zh: "孙策", en: "Sun Ce" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [jiang, hunzi, zhiba],
  level: 8,
};
