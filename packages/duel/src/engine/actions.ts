// The skills that are started by choosing them: in the play phase, or while dying.
import { type Answer, type Offer, sure } from "./flow.ts";
import type { Power } from "./power.ts";
import type { SkillAction } from "./rules.ts";
import type { Player } from "./state.ts";

/** The mark that counts it. A skill that two players have, such as a lord's and its copy, is counted apart for each. */
function markOf({ duel, owner, skill }: Power): string {
  const isCopy = skill.action?.byOthers && skill.lord && !(owner.role && duel.mode.roles?.[owner.role]?.leads);
  return isCopy ? `${skill.id}_${owner.seat}` : skill.id;
}

export function actionOffers(power: Power, action: SkillAction, actor: Player): Offer[] {
  if (power.isSpent || (action.once && actor.marks[markOf(power)])) return [];
  return ofSkill(power, actor, action.offers(power, actor));
}

export function rescueOffers(power: Power, dying: Player): Offer[] {
  return power.isSpent ? [] : ofSkill(power, power.owner, sure(power.skill.rescue).offers(power, dying));
}

function ofSkill({ owner, skill }: Power, actor: Player, offers: Offer[]): Offer[] {
  for (const offer of offers) {
    offer.skill = skill.id;
    if (actor !== owner) offer.of = owner.seat;
  }
  return offers;
}

/** Announces and counts what was chosen. */
export function noteTaken(power: Power, answer: Answer, once = false): void {
  power.announce(answer);
  if (once || power.skill.limited) power.duel.mark(answer.player, markOf(power));
}
