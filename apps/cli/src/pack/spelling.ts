// A pack has no compiler, and the engine passes over a field or a trigger whose name is misspelt.
import type { Amounts, Passives, Skill, SkillAction, Timings, Vetoes } from "@taoyuan/duel/pack";

// biome-ignore format: a list of names needs no line each
const TIMINGS: Record<keyof Timings, true> = {
  gameStart: true, turnBegun: true, phaseComing: true, phaseBegun: true, drawing: true, drawn: true,
  phaseEnded: true, turnEnding: true, turnEnded: true, cardDeclared: true, cardPaid: true, cardUsed: true,
  cardPlayed: true, targeted: true, targetFixed: true, targetsFixed: true, beingTarget: true, answered: true,
  useFinished: true, afterUse: true, requested: true, causingDamage: true, damageComing: true, dealingDamage: true,
  steppingIn: true, takingDamage: true, damageApplied: true, damageDealt: true, afterDealing: true,
  damageTaken: true, afterTaking: true, hpChanged: true, hpSettled: true, dying: true, died: true, plightOver: true,
  judging: true, judged: true, afterJudgement: true, contested: true, shed: true, discarded: true, cardsLost: true,
  unequipped: true, afterLoss: true, gained: true, lost: true, skillsChanged: true,
};
// biome-ignore format: a list of names needs no line each
const AMOUNTS: Record<keyof Amounts, true> = {
  distanceToOthers: true, distanceFromOthers: true, distanceTo: true, attackRange: true, handLimit: true,
  cardsDrawn: true, useLimit: true, reach: true, maxTargets: true,
};
// biome-ignore format: a list of names needs no line each
const VETOES: Record<keyof Vetoes, true> = {
  cannotUse: true, cannotPlay: true, othersCannotUse: true, cannotAimAt: true, cannotBeTargeted: true,
  unaffectedBy: true, armorOff: true, cannotFall: true, bans: true, cannotBeTargetedBy: true, noDistanceLimit: true,
  noUseLimit: true,
};

// biome-ignore format: a list of names needs no line each
const FIELDS: Record<keyof Skill, true> = {
  id: true, name: true, text: true, rulings: true, prompts: true, choices: true, marks: true, counts: true, counters: true,
  effects: true, piles: true, grants: true, compulsory: true, limited: true, awakening: true, borrows: true,
  lord: true, on: true, onOthers: true, onAnyone: true, adjusts: true, vetoes: true, reads: true, conversions: true,
  supplies: true, alters: true, summons: true, action: true, rescue: true, bot: true,
};
const ACTION: Record<keyof SkillAction, true> = { once: true, byOthers: true, offers: true, run: true };

const KNOWN: Record<keyof Passives, object> = {
  on: TIMINGS,
  onOthers: TIMINGS,
  onAnyone: TIMINGS,
  adjusts: AMOUNTS,
  vetoes: VETOES,
};

function checkNames(part: object | undefined, known: object, owner: string): void {
  const stray = Object.keys(part ?? {}).find((name) => !Object.hasOwn(known, name));
  if (stray) throw new Error(`There is no "${stray}" for ${owner}, which takes ${Object.keys(known).join(", ")}.`);
}

export function checkSpelling(skill: Skill): void {
  checkNames(skill, FIELDS, "a skill");
  checkNames(skill.action, ACTION, "`action`");
  for (const part of [skill, ...Object.values(skill.effects ?? {})])
    for (const [field, known] of Object.entries(KNOWN))
      checkNames(part[field as keyof Passives], known, `\`${field}\``);
}
