import type { Phase, Suit } from "@taoyuan/protocol/duel";
import { dealDamage } from "../engine/damage.ts";
import type { Duel } from "../engine/duel.ts";
import { type Flow, NOTHING } from "../engine/flow.ts";
import { judge } from "../engine/judgement.ts";
import { relocate } from "../engine/moves.ts";
import type { CardRule, PrintedCard } from "../engine/rules.ts";
import type { Card, Player } from "../engine/state.ts";
import { isProtected } from "../engine/targeting.ts";
import { skipPhase } from "../engine/turn.ts";
import { cardRule } from "./card-rule.ts";
import { isNullified } from "./nullify.ts";

/** A trick that waits in its target's judgement area, until it is `due`. */
export function delayedTrick(trick: Omit<CardRule, "type" | "family">): CardRule {
  return cardRule({
    ...trick,
    type: "delayed",
    refuses: (_, target) => (awaits(target, trick.id) ? "already_placed" : null),
    effect(duel, { use, target }) {
      place(duel, use.card, target);
      return NOTHING;
    },
  });
}

export function awaits(player: Player, name: string): boolean {
  return player.judgement.some(({ as }) => as === name);
}

function place(duel: Duel, { rule, parts }: Card, receiver: Player): void {
  relocate(duel, {
    cards: duel.onTable(parts),
    from: "table",
    to: "judgement",
    receiver,
    reason: "place",
    as: rule.id,
  });
}

/** Whether the trick gets past both the Nullify window and the judgement. */
function* strikes(duel: Duel, player: Player, { rule }: Card, hits: (card: PrintedCard) => boolean): Flow<boolean> {
  if ((yield* isNullified(duel, rule, player)) || !player.alive) return false;
  return (yield* judge(duel, player, { cause: rule.id, hits })) !== null;
}

function skipsUnless(safe: Suit, phase: Phase): CardRule["due"] {
  return function* (duel, player, card) {
    if (yield* strikes(duel, player, card, ({ suit }) => suit !== safe)) skipPhase(duel, player, phase);
  };
}

export const indulgence = delayedTrick({
  id: "indulgence",
  name: { zh: "乐不思蜀", en: "Indulgence" },
  text: {
    zh: "置于另一名角色的判定区。其回合开始后判定：若不是♥，跳过出牌阶段。",
    en: "Place it on another player. In their turn they judge: unless it is ♥, they skip their play phase.",
  },
  targets: { max: 1 },
  due: skipsUnless("heart", "play"),
});

export const supplyShortage = delayedTrick({
  id: "supply_shortage",
  name: { zh: "兵粮寸断", en: "Supply Shortage" },
  text: {
    zh: "置于距离为1的另一名角色的判定区。其回合开始后判定：若不是♣，跳过摸牌阶段。",
    en: "Place it on a player at distance 1. In their turn they judge: unless it is ♣, they skip their draw phase.",
  },
  targets: { max: 1 },
  reach: 1,
  due: skipsUnless("club", "draw"),
});

export const lightning = delayedTrick({
  id: "lightning",
  name: { zh: "闪电", en: "Lightning" },
  text: {
    zh: "置于你的判定区。持有者回合开始后判定：若是♠2至♠9，受到3点雷电伤害；否则传给下家。",
    en: "Place it on yourself. In their turn its holder judges: on ♠2 to ♠9 they take 3 thunder damage; otherwise it moves on.",
  },
  targets: "self",
  *due(duel, player, card) {
    if (yield* strikes(duel, player, card, ({ suit, rank }) => suit === "spade" && rank >= 2 && rank <= 9)) {
      yield* dealDamage(duel, { target: player, source: null, amount: 3, element: "thunder", card });
    } else {
      const next = duel.others(player).find((other) => !awaits(other, card.rule.id) && !isProtected(other, card));
      if (next ?? player.alive) place(duel, card, next ?? player);
    }
  },
});
