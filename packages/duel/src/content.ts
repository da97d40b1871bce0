import type { Mode } from "@taoyuan/protocol/duel";
import { CARD_RULES, CARDS } from "./cards/index.ts";
import type { Content } from "./engine/rules.ts";
import { ROSTER } from "./heroes/roster.ts";
import { identity } from "./modes/identity.ts";
import { kof } from "./modes/kof.ts";
import type { GameMode } from "./modes/mode.ts";
import { single } from "./modes/single.ts";
import { team } from "./modes/team.ts";

/** The cards, heroes and modes that the engine plays with. */
export const content: Content & { modes: Record<Mode, GameMode> } = {
  cards: CARDS,
  rules: CARD_RULES,
  heroes: new Map(ROSTER.map((hero) => [hero.id, hero])),
  modes: { single, kof, team, identity },
};
