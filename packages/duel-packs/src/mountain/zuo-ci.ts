import {
  type Answer,
  become,
  type Flow,
  gainSkill,
  type Hero,
  lendable,
  loseSkills,
  type Offer,
  type Power,
  pileOf,
  type Skill,
  setForms,
  showForm,
  sure,
  type Weigh,
} from "@taoyuan/duel/pack";

const FIRST_FORMS = 2;

function getForms({ duel, owner }: Power, count: number): void {
  const free = duel.pool.filter((hero) => !owner.forms.includes(hero) && lendable(duel.rules, hero).length > 0);
  if (free.length > 0)
    setForms(duel, owner, [...owner.forms, ...duel.random.sample(free, Math.min(count, free.length))]);
}

function shapes({ duel, owner }: Power): Offer[] {
  return owner.forms.flatMap((hero) => lendable(duel.rules, hero).map(({ id }) => ({ hero, gains: id })));
}

function* takeShape({ duel, owner }: Power, { option }: Answer): Flow {
  const [hero, skill, old] = [sure(option.hero), sure(option.gains), owner.form?.skill];
  const { kingdom, gender } = sure(duel.rules.heroes.get(hero));
  showForm(duel, owner, { hero, skill });
  if (kingdom !== "god") become(duel, owner, kingdom, gender);
  if (old && old !== skill) yield* loseSkills(duel, owner, [old]);
  yield* gainSkill(duel, owner, skill);
}

function* shiftShape(power: Power, ask: string): Flow {
  const answer = yield* power.offer(shapes(power), { ask });
  if (answer) yield* takeShape(power, answer);
}

/** A rough guess from what a skill is made of, so that it serves for any pack's. */
function weighShape(inTurn: boolean): Weigh {
  function use({ action, conversions, supplies, on, onOthers, onAnyone, vetoes, adjusts, bot }: Skill): number {
    const offence = action || on?.drawing || on?.targetFixed || on?.phaseBegun || on?.phaseComing || on?.cardUsed;
    const defence =
      on?.damageTaken ||
      on?.beingTarget ||
      on?.targeted ||
      on?.requested ||
      on?.hpChanged ||
      on?.steppingIn ||
      vetoes ||
      onOthers ||
      onAnyone;
    const either = conversions || supplies || adjusts ? 1 : 0;
    const isCurse = !bot?.whenHurt && on?.damageTaken !== undefined;
    return either + (inTurn ? (offence ? 2 : 0) : defence && !isCurse ? 2 + (bot?.whenHurt ?? 0) : 0);
  }
  return ({ duel: { rules }, me }, { gains }) => {
    const [next, now] = [gains, me.form?.skill].map((id) => rules.skills.get(id ?? ""));
    // A pile would go with the skill, and with Scars so would his life.
    const hoard = Object.keys(now?.piles ?? {}).some((pile) => pileOf(me, pile).length > 0) ? 9 : 0;
    return { value: use(sure(next)) - (now ? use(now) + hoard : 0) };
  };
}

const huashen: Skill = {
  id: "huashen",
  name: { zh: "化身", en: "Shapeshift" },
  text: {
    zh: "游戏开始时，你暗中获得两个“化身”，亮出一个并选其一项技能：你拥有该技能，势力和性别也随之改变。你的回合开始时和结束后，可以重新选择。",
    en: "At the start you get two secret forms, show one and name one of its skills. You have that skill, and the form's kingdom and gender. As your turn starts, and after it ends, you may choose again.",
  },
  rulings: [
    {
      zh: "化身从本局可用、且未露面的武将中随机抽取，不含神将。不能选主公技、限定技或觉醒技。",
      en: "Forms come at random from the game's heroes that nobody has seen, gods aside. The skill can't be a lord's, a limited one or an awakening.",
    },
    {
      zh: "换掉的技能连同其旁置的牌一起失去。化身不改变体力。因翻面跳过的回合不能换。",
      en: "The old skill goes, with its pile. A form never changes his hp. A missed turn brings no choice.",
    },
    {
      zh: "失去此技能时，化身和所选技能一并失去，他变回群雄男性。",
      en: "If he loses this skill, the forms and the named skill go too, and he is a man of Qun again.",
    },
    {
      zh: "可以只换技能而不换化身；再选同一个技能则一切不变。",
      en: "He may change the skill and keep the form. Naming the same skill again changes nothing.",
    },
  ],
  prompts: {
    first: { zh: "化身：亮出一个化身，并选择其一项技能", en: "Shapeshift: show a form, and choose one of its skills." },
    before: { zh: "回合开始：是否更换化身或技能？", en: "Your turn starts. Change your form or skill?" },
    after: { zh: "回合结束：是否更换化身或技能？", en: "Your turn is over. Change your form or skill?" },
  },
  borrows: true,
  on: {
    *gameStart(power) {
      getForms(power, FIRST_FORMS);
      if (power.owner.forms.length === 0) return;
      yield* takeShape(power, yield* power.askMust(power.owner, shapes(power), { ask: "first" }, { secret: true }));
    },
    turnBegun: (power) => shiftShape(power, "before"),
    turnEnded: (power) => shiftShape(power, "after"),
    *lost({ duel, owner }) {
      const named = owner.form?.skill;
      setForms(duel, owner, []);
      become(duel, owner, "qun", "male");
      if (named) yield* loseSkills(duel, owner, [named]);
    },
  },
  bot: { asks: { first: weighShape(false), before: weighShape(true), after: weighShape(false) } },
};

const xinsheng: Skill = {
  id: "xinsheng",
  name: { zh: "新生", en: "New Life" },
  text: {
    zh: "你每受到1点伤害，可以再获得一个“化身”。",
    en: "For each point of damage you take, you may get one more form.",
  },
  rulings: [{ zh: "新的化身要等下次可以更换时才能亮出。", en: "He can't show it until he next may choose." }],
  prompts: { invoke: { zh: "是否发动新生，获得一个化身？", en: "New Life: get another form?" } },
  on: {
    *damageTaken(power, { amount }) {
      for (let point = 0; point < amount; point++) if (yield* power.confirm()) getForms(power, 1);
    },
  },
  bot: { whenHurt: 0.3 },
};

export const zuoCi: Hero = {
  id: "zuo_ci",
  name: { zh: "左慈", en: "Zuo Ci" },
  kingdom: "qun",
  gender: "male",
  hp: 3,
  skills: [huashen, xinsheng],
  level: 25,
};
