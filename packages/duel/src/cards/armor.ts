import type { Flow } from "../engine/flow.ts";
import { heal } from "../engine/health.ts";
import type { Hints } from "../engine/hints.ts";
import { vetoer } from "../engine/hooks.ts";
import { judge } from "../engine/judgement.ts";
import { isWounded } from "../engine/player.ts";
import type { Power } from "../engine/power.ts";
import type { Damage } from "../engine/state.ts";
import type { Timings } from "../engine/timings.ts";
import { arrows, barbarians } from "./attacks.ts";
import { dodge, isSlash, slash } from "./basics.ts";
import { equipment } from "./equipment.ts";

/** Armour can be switched off. A card that pierces it does so while aimed at its owner, except against spread damage. */
function works({ duel, owner }: Power, damage?: Damage): boolean {
  if (vetoer(owner, "armorOff", null)) return false;
  return damage?.spread || !duel.resolving.some(({ aims }) => aims.some((aim) => aim.piercing && aim.target === owner));
}

/** What Eight Trigrams does when its owner is asked for a card. */
export function* consultTrigrams(power: Power, request: Timings["requested"]): Flow {
  const { duel, owner, skill } = power;
  if (request.need !== dodge || request.supplied || !works(power)) return;
  if (!(yield* power.confirm({ source: request.source }))) return;
  if (yield* judge(duel, owner, { cause: skill.id, hits: ({ color }) => color === "red" })) request.supplied = power;
}

export const trigramsJudgement: Hints["judgement"] = (mind, { color }, judged) =>
  color === "red" ? 1.6 * mind.side(judged) : 0;

const eightTrigrams = equipment("armor", {
  id: "eight_trigrams",
  name: { zh: "八卦阵", en: "Eight Trigrams" },
  text: {
    zh: "每当你需要出【闪】时，可以判定：若为红色，视为你出了【闪】。",
    en: "Whenever you are asked for a Dodge, you may judge: a red card counts as one.",
  },
  prompts: {
    invoke: { zh: "是否发动八卦阵？判定为红色即视为出【闪】", en: "Try Eight Trigrams? A red card counts as a Dodge." },
  },
  on: { requested: consultTrigrams },
  bot: { judgement: trigramsJudgement },
});

const renwangShield = equipment("armor", {
  id: "renwang_shield",
  name: { zh: "仁王盾", en: "Renwang Shield" },
  text: { zh: "黑色的【杀】对你无效。", en: "Black Slashes have no effect on you." },
  compulsory: true,
  vetoes: { unaffectedBy: (power, card) => isSlash(card) && card.color === "black" && works(power) },
});

const vineArmor = equipment("armor", {
  id: "vine_armor",
  name: { zh: "藤甲", en: "Vine Armour" },
  text: {
    zh: "普通【杀】、【南蛮入侵】和【万箭齐发】对你无效。你受到的火焰伤害+1。",
    en: "Plain Slashes, Barbarian Raid and Rain of Arrows have no effect on you. Fire damage to you is 1 more.",
  },
  compulsory: true,
  vetoes: {
    unaffectedBy: (power, { rule }) => (rule === slash || rule === barbarians || rule === arrows) && works(power),
  },
  on: {
    takingDamage(power, damage) {
      if (damage.element !== "fire" || !works(power, damage)) return;
      power.announce();
      damage.amount += 1;
    },
  },
});

const silverLion = equipment("armor", {
  id: "silver_lion",
  name: { zh: "白银狮子", en: "Silver Lion" },
  text: {
    zh: "你每次至多受到1点伤害。它离开你的装备区时，你回复1点体力。",
    en: "You never take more than 1 damage at once. When it leaves your equipment, heal 1.",
  },
  compulsory: true,
  on: {
    takingDamage(power, damage) {
      if (damage.amount <= 1 || !works(power, damage)) return;
      power.announce();
      damage.amount = 1;
    },
    *unequipped(power) {
      if (!isWounded(power.owner) || !works(power)) return;
      power.announce();
      yield* heal(power.duel, power.owner);
    },
  },
});

export const ARMOR = [eightTrigrams, renwangShield, vineArmor, silverLion];
