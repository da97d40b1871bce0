import type { Element } from "@taoyuan/protocol/duel";
import { blowOf, dealDamage } from "../engine/damage.ts";
import type { Duel } from "../engine/duel.ts";
import type { Flow } from "../engine/flow.ts";
import { heal } from "../engine/health.ts";
import { fire } from "../engine/hooks.ts";
import { isWounded } from "../engine/player.ts";
import { requestUse } from "../engine/requests.ts";
import type { CardRule } from "../engine/rules.ts";
import type { Aim, Card } from "../engine/state.ts";
import { cardRule } from "./card-rule.ts";

/** The mark of a player whose next Slash has the Wine bonus. */
const DRUNK = "drunk";

export const dodge = cardRule({
  id: "dodge",
  type: "basic",
  name: { zh: "闪", en: "Dodge" },
  text: {
    zh: "抵消对你使用的【杀】，或响应【万箭齐发】。",
    en: "Cancels a Slash against you, or answers Rain of Arrows.",
  },
});

function slashOf(element: Element, face: Pick<CardRule, "id" | "name" | "text">): CardRule {
  return cardRule({
    ...face,
    family: "slash",
    type: "basic",
    targets: { max: 1 },
    reach: "attack_range",
    limit: 1,
    limitPerPhase: true,
    paid(duel, use) {
      if (!use.user.marks[DRUNK]) return;
      use.bonus += 1;
      duel.unmark(use.user, DRUNK);
    },
    *effect(duel, aim) {
      if (yield* dodges(duel, aim)) {
        aim.cancelled = true;
        aim.piercing = false;
        duel.log?.tell({ type: "cancelled", seat: aim.target.seat, card: face.id });
        if (aim.target.alive) yield* fire(duel, aim.use.user, "answered", aim);
      }
      if (!aim.cancelled) yield* dealDamage(duel, blowOf(aim, element));
    },
  });
}

function* dodges(duel: Duel, { use, target, targetNeeds, unavoidable }: Aim): Flow<boolean> {
  if (unavoidable) return false;
  for (let count = targetNeeds; count > 0; count--) {
    const about = { source: use.user.seat, target: target.seat, card: use.card.rule.id, count };
    if (!(yield* requestUse(duel, target, { need: dodge, kind: "respond", about }))) return false;
  }
  return true;
}

export const slash = slashOf("normal", {
  id: "slash",
  name: { zh: "杀", en: "Slash" },
  text: {
    zh: "对攻击范围内的一名角色使用，若其不出【闪】，则受到1点伤害。每个出牌阶段限一张。",
    en: "Deals 1 damage to a player in your attack range, unless they Dodge. One Slash in each play phase.",
  },
});

export const fireSlash = slashOf("fire", {
  id: "fire_slash",
  name: { zh: "火杀", en: "Fire Slash" },
  text: { zh: "造成火焰伤害的【杀】。", en: "A Slash that deals fire damage." },
});

export const thunderSlash = slashOf("thunder", {
  id: "thunder_slash",
  name: { zh: "雷杀", en: "Thunder Slash" },
  text: { zh: "造成雷电伤害的【杀】。", en: "A Slash that deals thunder damage." },
});

/** Whether this is a Slash of any element. */
export function isSlash(card: Pick<Card, "rule"> | null): boolean {
  return card?.rule.family === slash.family;
}

export const peach = cardRule({
  id: "peach",
  type: "basic",
  name: { zh: "桃", en: "Peach" },
  text: {
    zh: "出牌阶段，若你已受伤，回复1点体力；或令一名濒死角色回复1点体力。",
    en: "Heals 1: you, in your play phase while wounded, or any dying player.",
  },
  targets: "self",
  refuses: (_, target) => (isWounded(target) ? null : "not_wounded"),
  rescues: () => true,
  effect: (duel, { use, target }) => heal(duel, target, 1 + use.bonus),
});

export const wine = cardRule({
  id: "wine",
  type: "basic",
  name: { zh: "酒", en: "Wine" },
  text: {
    zh: "每回合限一次，本回合你使用的下一张【杀】伤害+1；或在你濒死时，回复1点体力。",
    en: "Once a turn: your next Slash this turn deals 1 more damage. Or, while you are dying, heals you 1.",
  },
  marks: { [DRUNK]: { zh: "酒", en: "Wine" } },
  targets: "self",
  limit: 1,
  rescues: (user, dying) => user === dying,
  *effect(duel, { use, target }) {
    if (use.asAction) duel.mark(target, DRUNK);
    else yield* heal(duel, target);
  },
});
