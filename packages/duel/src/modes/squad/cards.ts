// What the cards do differently among six.
import { isSlash } from "../../cards/basics.ts";
import { windfall } from "../../cards/tricks.ts";
import { askMust } from "../../engine/ask.ts";
import type { Duel } from "../../engine/duel.ts";
import { sure } from "../../engine/flow.ts";
import type { Weigh } from "../../engine/hints.ts";
import type { Mode } from "../../engine/mode.ts";
import { tellDecision } from "../../engine/seating.ts";
import type { Player } from "../../engine/state.ts";
import { membersOf, teamOf } from "./sides.ts";

const CROSSBOW_SLASHES = 3;

/** How many steps from the user a target is, going that way round. */
function stepsFrom({ players: { length } }: Duel, user: Player, way: string | undefined): (target: Player) => number {
  return ({ seat }) => ((way === "descending" ? user.seat - seat : seat - user.seat) + length) % length;
}

const EITHER_WAY = { zh: "你选择按座次顺序还是逆序结算。", en: "You choose which way round the table it goes." };

export const CARD_CHANGES: Pick<Mode, "plays" | "laws" | "amends" | "texts"> = {
  plays: ({ name }) => name !== "lightning",
  amends: {
    crossbow: () => ({
      adjusts: { useLimit: (limit, _, rule) => (isSlash({ rule }) ? limit + CROSSBOW_SLASHES : limit) },
    }),
  },
  laws: {
    adjusts: {
      cardsDrawn(count, { duel, owner }, rule) {
        const side = teamOf(owner.seat);
        return rule === windfall && membersOf(duel, side).length < membersOf(duel, 1 - side).length ? count + 1 : count;
      },
    },
    on: {
      *cardDeclared({ duel, owner }, use) {
        const { id, targets } = use.card.rule;
        if (targets !== "others" && targets !== "everyone") return;
        // With one other target, both ways are the same.
        if (use.aims.filter(({ target }) => target !== owner).length < 2) return;
        const offers = [{ choice: "ascending" }, { choice: "descending" }];
        const ends = {
          source: sure(duel.living(owner.seat)[1]).seat,
          target: sure(duel.living(owner.seat).at(-1)).seat,
        };
        const { option } = yield* askMust(duel, owner, {
          kind: "mode",
          about: { ask: "way", card: id, ...ends },
          offers,
        });
        tellDecision(duel, owner, sure(option.choice));
        use.order = stepsFrom(duel, owner, option.choice);
      },
    },
  },
  texts: {
    crossbow: { zh: "你每个出牌阶段可以多使用三张【杀】。", en: "You may use three more Slashes in each play phase." },
    windfall: {
      zh: "摸两张牌；若你方存活的人比对方少，改为摸三张。",
      en: "Draw two cards, or three if your side has fewer heroes left than the other.",
    },
    barbarians: {
      zh: `其他角色依次打出一张【杀】，否则受到你造成的1点伤害。${EITHER_WAY.zh}`,
      en: `Each other player plays a Slash or takes 1 damage from you. ${EITHER_WAY.en}`,
    },
    arrows: {
      zh: `其他角色依次打出一张【闪】，否则受到你造成的1点伤害。${EITHER_WAY.zh}`,
      en: `Each other player plays a Dodge or takes 1 damage from you. ${EITHER_WAY.en}`,
    },
    peach_garden: {
      zh: `每名已受伤的角色回复1点体力。${EITHER_WAY.zh}`,
      en: `Each wounded player heals 1. ${EITHER_WAY.en}`,
    },
    harvest: {
      zh: `亮出与存活角色数相同的牌，从你开始，每名角色依次获得其中一张。${EITHER_WAY.zh}`,
      en: `Turn up one card for each player. Starting with you, each takes one. ${EITHER_WAY.en}`,
    },
  },
};

/** A card for everyone should reach friends first, and one for the others foes first. */
export const weighWay: Weigh = (mind, { choice }, { card }) => {
  const { duel, me } = mind;
  const steps = stepsFrom(duel, me, choice);
  const early = duel.others(me).reduce((sum, other) => sum + mind.side(other) / steps(other), 0);
  return { value: mind.rule(sure(card)).targets === "everyone" ? early : -early };
};
