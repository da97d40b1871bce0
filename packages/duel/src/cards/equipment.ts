import type { Slot } from "@taoyuan/protocol/duel";
import { moveCards } from "../engine/moves.ts";
import type { CardRule, Skill } from "../engine/rules.ts";
import { cardRule } from "./card-rule.ts";

/** A card that grants `skill` while it is in `slot`. The two share their id, name and text. */
export function equipment(slot: Slot, skill: Skill, range?: number): CardRule {
  const { id, name, text } = skill;
  return cardRule({
    id,
    name,
    text,
    type: "equipment",
    slot,
    range,
    skill,
    targets: "self",
    effect(duel, { use, target }) {
      const old = duel.equipped(target, slot);
      return moveCards(
        duel,
        { cards: old ? [old.id] : [], from: target, to: "discard", reason: "replace" },
        { cards: use.card.parts, from: "table", to: "equipment", receiver: target, reason: "place" },
      );
    },
  });
}
