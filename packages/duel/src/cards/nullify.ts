import type { About } from "@taoyuan/protocol/duel";
import { askFirst } from "../engine/ask.ts";
import { couldComeFromHand } from "../engine/bans.ts";
import { supplyOffers } from "../engine/card-offers.ts";
import type { Duel } from "../engine/duel.ts";
import type { Flow, Offer } from "../engine/flow.ts";
import { supplyOf } from "../engine/requests.ts";
import type { CardRule, Occasion } from "../engine/rules.ts";
import type { Player } from "../engine/state.ts";
import { useCard } from "../engine/use.ts";
import { askedFor, waysToMake } from "../engine/ways.ts";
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
  const { card, source, target } = trick;
  const about = { card, source, target, count: chain.length, by: chain.at(-1)?.seat };
  const occasionOf = (player: Player): Occasion => askedFor(duel, player, "use", isNullify);
  const failed: string[] = [];
  function offers(player: Player): Offer[] {
    const ways = waysToMake(duel, occasionOf(player)).filter(({ skill }) => !skill || !failed.includes(skill));
    return ways.flatMap((way) => supplyOffers(duel, player, way, "use"));
  }
  const mayHold = (player: Player): boolean => couldComeFromHand(duel, player, nullify, "use");

  // An answer that comes to nothing opens the same window afresh.
  for (;;) {
    const answer = yield* askFirst(duel, { kind: "nullify", about, players: duel.living(), offers }, mayHold);
    if (!answer) return;
    const { player } = answer;
    const supply = yield* supplyOf(duel, answer, occasionOf(player), [], failed);
    if (!supply) continue;
    chain.push(player);
    return yield* useCard(duel, player, supply, { targets: [], meanwhile: openWindow(duel, trick, chain) });
  }
}
