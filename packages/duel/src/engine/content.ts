import type { Text } from "@taoyuan/protocol";
import type { CardId, Suit } from "@taoyuan/protocol/duel";
import type { Mode } from "./mode.ts";
import type { CardRule, Hero, PackedHero, PrintedCard, Skill } from "./rules.ts";

/** A kind of card that a pack adds to the deck. Stored games name cards by id, so each keeps the one given here. */
export interface CardKind {
  rule: CardRule;
  copies: { id: CardId; suit: Suit; rank: number }[];
}

export interface Pack {
  id: string;
  /** Goes up when the same inputs would give other events. Adding a hero or a mode doesn't raise it. */
  version: number;
  name: Text;
  heroes: Hero[];
  cards?: CardKind[];
  modes?: Mode[];
  /** A table has it only by naming it. */
  optional?: boolean;
  /** The host's own: a table has it only by naming it, and its games are never rated. */
  house?: boolean;
}

/** All that games can be played with. `ruleset` makes one, and has checked it. */
export interface Ruleset {
  packs: Map<string, Pack>;
  /** By id, with gaps between packs. */
  cards: (PrintedCard | undefined)[];
  kinds: Map<string, CardRule>;
  /** The kinds that can rescue someone. */
  cures: CardRule[];
  heroes: Map<string, PackedHero>;
  skills: Map<string, Skill>;
  modes: Map<string, Mode>;
  /** The pack that defines each skill and mode, unless it is a classic one. */
  packOf: Map<Skill | Mode, Pack>;
  /** The marks that outlast a turn. */
  lasting: Set<string>;
  /** Those of them that skills count with. */
  counters: Set<string>;
  /** Each effect as a skill of its own, by its mark, and those that last until their maker's next turn. */
  effects: Map<string, Skill>;
  untilNextTurn: Set<string>;
  secretPiles: Set<string>;
}
