import type { CardInfo } from "@taoyuan/protocol/duel";
import { sure } from "../engine/flow.ts";
import type { CardRule, PrintedCard } from "../engine/rules.ts";
import { ARMOR } from "./armor.ts";
import { arrows, barbarians, borrowedSword, duelCard, fireAttack } from "./attacks.ts";
import { dodge, fireSlash, peach, slash, thunderSlash, wine } from "./basics.ts";
import { DECK } from "./deck.ts";
import { indulgence, lightning, supplyShortage } from "./delayed.ts";
import { HORSES } from "./horses.ts";
import { nullify } from "./nullify.ts";
import { dismantle, harvest, ironChain, peachGarden, snatch, windfall } from "./tricks.ts";
import { WEAPONS } from "./weapons.ts";

const BASICS = [slash, fireSlash, thunderSlash, dodge, peach, wine];
const ATTACKS = [duelCard, barbarians, arrows, fireAttack, borrowedSword];
const TRICKS = [dismantle, snatch, windfall, peachGarden, harvest, ironChain, nullify];
const DELAYED = [indulgence, supplyShortage, lightning];

export const CLASSIC_KINDS: CardRule[] = [BASICS, ATTACKS, TRICKS, DELAYED, WEAPONS, ARMOR, HORSES].flat();

export function printCard({ id, name, suit, rank, pack }: CardInfo, rule: CardRule): PrintedCard {
  return { id, name, suit, rank, pack, color: suit === "heart" || suit === "diamond" ? "red" : "black", rule };
}

export const CLASSIC_CARDS: PrintedCard[] = DECK.map((card) =>
  printCard(card, sure(CLASSIC_KINDS.find(({ id }) => id === card.name))),
);
