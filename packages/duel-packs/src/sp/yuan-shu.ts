import {
  cardsOf,
  type Flow,
  gainSkill,
  type Hero,
  loseSkills,
  type Player,
  type Power,
  type Skill,
  tellToDiscard,
} from "@taoyuan/duel/pack";

const yongsi: Skill = {
  id: "yongsi",
  name: { zh: "庸肆", en: "Extravagance" },
  text: {
    zh: "摸牌阶段，你多摸X张牌；弃牌阶段开始时，你弃置X张牌（X为场上的势力数）。",
    en: "You draw one more card for each kingdom among the living, and discard as many as your discard phase starts.",
  },
  rulings: [
    {
      zh: "势力数每次重新计算。跳过了摸牌阶段也要弃，可以弃装备；之后才按手牌上限弃牌。",
      en: "The kingdoms are counted afresh each time. He discards even if he didn't draw, and may use equipped cards. His hand limit is applied afterwards.",
    },
  ],
  prompts: { discard: { zh: "庸肆：请弃置{count}张牌", en: "Extravagance: discard {count}." } },
  compulsory: true,
  on: {
    drawing(power, drawing) {
      if (drawing.replaced) return;
      power.announce();
      drawing.count += power.duel.kingdomCount();
    },
    *phaseBegun(power, phase) {
      const { duel, owner } = power;
      if (phase !== "discard" || cardsOf(owner).length === 0) return;
      power.announce();
      yield* tellToDiscard(power, owner, cardsOf(owner), duel.kingdomCount(), { ask: "discard" });
    },
  },
};

const weidi: Skill = {
  id: "weidi",
  name: { zh: "伪帝", en: "Pretender" },
  text: {
    zh: "身份局中，你拥有主公的所有主公技。",
    en: "In a game with a lord, you have every lord skill that the lord has.",
  },
  rulings: [
    {
      zh: "这些技能算他自己的：次数分开计算，觉醒看他自己的体力，真正的主公也能响应他。",
      en: "His copies are his own: limits are counted apart, an awakening goes by his own hp, and the real lord can help him.",
    },
    {
      zh: "他不多得体力，也不暴露身份。主公失去技能时，他也失去。",
      en: "He gets no extra hp, and nothing is shown of his role. If the lord loses a skill, so does he.",
    },
  ],
  compulsory: true,
  on: { gameStart: pretend, gained: pretend, lost: pretend },
  onOthers: { skillsChanged: pretend },
};

/** Brings his lord skills into line with the lord's. */
function* pretend({ duel, owner, isHeld }: Power): Flow {
  const lord = duel.players.find(({ role }) => role && duel.mode.roles?.[role]?.leads);
  if (!lord || lord === owner) return;
  const { skills } = duel.rules;
  const lordly = (player: Player): string[] => player.skills.filter((id) => skills.get(id)?.lord);
  const due = isHeld ? lordly(lord) : [];
  // What an awakening of his own has given him is no copy.
  const earned = Object.keys(owner.marks)
    .flatMap((mark) => (skills.get(mark)?.awakening && skills.get(mark)?.grants) || [])
    .map((skill) => (typeof skill === "string" ? skill : skill.id));
  yield* loseSkills(
    duel,
    owner,
    lordly(owner).filter((id) => !due.includes(id) && !earned.includes(id)),
  );
  for (const id of due) yield* gainSkill(duel, owner, id);
}

export const yuanShu: Hero = {
  id: "yuan_shu",
  name: { zh: "袁术", en: "Yuan Shu" },
  kingdom: "qun",
  gender: "male",
  hp: 4,
  skills: [yongsi, weidi],
  level: 11,
};
