import type { About } from "@taoyuan/protocol/duel";
import { askFirst } from "../engine/ask.ts";
import type { Duel } from "../engine/duel.ts";
import type { Flow } from "../engine/flow.ts";
import type { CardRule } from "../engine/rules.ts";
import type { Player } from "../engine/state.ts";
import { useCard } from "../engine/use.ts";
import { declared, supplyOffer, waysToMake } from "../engine/ways.ts";
import { cardRule } from "./card-rule.ts";

export const nullify = cardRule({
  id: "nullify",
  type: "trick",
  name: { zh: "无懈可击", en: "Nullify" },
  text: {
    zh: "抵消一张锦囊对一名角色的效果，或抵消另一张【无懈可击】。",
    en: "Cancels a trick's effect on one player, or another Nullify.",
  },
});

const isNullify = (rule: CardRule): boolean => rule === nullify;

/** Opens the window against a trick's effect on one target, and tells whether that ends up cancelled. */
export function* isNullified(duel: Duel, rule: CardRule, target: Player, user?: Player): Flow<boolean> {
  const chain: Player[] = [];
  yield* openWindow(duel, { card: rule.id, source: user?.seat, target: target.seat }, chain);
  const cancelled = chain.length % 2 === 1;
  if (cancelled) duel.log?.tell({ type: "cancelled", seat: target.seat, card: rule.id });
  return cancelled;
}

/** Each Nullify adds its user to `chain`, and lies on the table through the window against itself. */
function* openWindow(duel: Duel, trick: About, chain: Player[]): Flow {
  const answer = yield* askFirst(duel, {
    kind: "nullify",
    about: {
      card: trick.card,
      source: trick.source,
      target: trick.target,
      count: chain.length,
      by: chain.at(-1)?.seat,
    },
    players: duel.living(),
    offers: (player) => waysToMake(duel, player, isNullify).map(supplyOffer),
  });
  if (!answer) return;
  chain.push(answer.player);
  yield* useCard(duel, answer.player, declared(duel, answer), {
    targets: [],
    meanwhile: openWindow(duel, trick, chain),
  });
}
