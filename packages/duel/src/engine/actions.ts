// The skills that are started by choosing them: in the play phase, or while dying.
import type { Answer, Flow, Offer } from "./flow.ts";
import type { Power } from "./power.ts";
import type { SkillAction } from "./rules.ts";
import type { Player } from "./state.ts";

export function actionOffers(power: Power, action: SkillAction, actor: Player): Offer[] {
  const { id, limited } = power.skill;
  if ((action.once || limited) && actor.marks[id]) return [];
  const offers = action.offers(power, actor);
  for (const offer of offers) offer.skill = id;
  return offers;
}

export function takeAction(power: Power, action: SkillAction, answer: Answer): Flow {
  power.announce(answer);
  if (action.once || power.skill.limited) power.duel.mark(answer.player, power.skill.id);
  return action.run(power, answer);
}
