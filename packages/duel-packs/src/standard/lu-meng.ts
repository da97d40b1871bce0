import { type Card, type Hero, handLimit, isSlash, type Power, type Skill, skipPhase } from "@taoyuan/duel/pack";

/** Marks a play phase in which he used or played a Slash. */
const FORFEITED = "keji_forfeited";

const keji: Skill = {
  id: "keji",
  name: { zh: "克己", en: "Self-Restraint" },
  text: {
    zh: "若你在出牌阶段没有使用或打出过【杀】，可以跳过弃牌阶段。",
    en: "If you neither used nor played a Slash in your play phase, you may skip your discard phase.",
  },
  prompts: { invoke: { zh: "是否发动克己，跳过弃牌阶段？", en: "Self-Restraint: skip your discard phase?" } },
  on: {
    cardUsed: (power, { card }) => noteSlash(power, card),
    cardPlayed: noteSlash,
    *phaseComing(power, phase) {
      const { duel, owner } = power;
      if (phase !== "discard" || owner.marks[FORFEITED] || owner.hand.length <= handLimit(owner)) return;
      if (yield* power.confirm()) skipPhase(duel, owner, "discard");
    },
  },
  bot: {
    // A Slash would cost him the cards over his limit.
    bonus(mind, { use }) {
      const { duel, me } = mind;
      const forfeits = use && isSlash({ rule: mind.rule(use) }) && duel.turn === me.seat && !me.marks[FORFEITED];
      return forfeits && !mind.wears(me, "crossbow") ? -0.5 * Math.max(0, mind.excess - 1) : 0;
    },
    keeps: ({ name }) => (name === "crossbow" ? 1.75 : 0),
  },
};

function noteSlash({ duel, owner }: Power, card: Card): void {
  if (isSlash(card) && duel.turn === owner.seat && duel.phase === "play") duel.mark(owner, FORFEITED);
}

export const luMeng: Hero = {
  id: "lu_meng",
  name: { zh: "吕蒙", en: "Lü Meng" },
  kingdom: "wu",
  gender: "male",
  hp: 4,
  skills: [keji],
  level: 5,
};
