import type { CardInfo, Suit } from "@taoyuan/protocol/duel";
import { sure } from "../engine/flow.ts";

/** A card's id is its place in this list. Stored games depend on that, so the order never changes. */
const PACKS: Record<"standard" | "maneuver", [name: string, faces: string][]> = {
  standard: [
    ["slash", "♠7 ♠8 ♠8 ♠9 ♠9 ♠10 ♠10 ♥10 ♥10 ♥11 ♣2 ♣3 ♣4 ♣5 ♣6"],
    ["slash", "♣7 ♣8 ♣8 ♣9 ♣9 ♣10 ♣10 ♣11 ♣11 ♦6 ♦7 ♦8 ♦9 ♦10 ♦13"],
    ["dodge", "♥2 ♥2 ♥13 ♦2 ♦2 ♦3 ♦4 ♦5 ♦6 ♦7 ♦8 ♦9 ♦10 ♦11 ♦11"],
    ["peach", "♥3 ♥4 ♥6 ♥7 ♥8 ♥9 ♥12 ♦12"],
    ["duel", "♠1 ♣1 ♦1"],
    ["dismantle", "♠3 ♠4 ♠12 ♥12 ♣3 ♣4"],
    ["snatch", "♠3 ♠4 ♠11 ♦3 ♦4"],
    ["windfall", "♥7 ♥8 ♥9 ♥11"],
    ["borrowed_sword", "♣12 ♣13"],
    ["barbarians", "♠7 ♠13 ♣7"],
    ["arrows", "♥1"],
    ["peach_garden", "♥1"],
    ["harvest", "♥3 ♥4"],
    ["nullify", "♠11 ♣12 ♣13 ♦12"],
    ["indulgence", "♠6 ♥6 ♣6"],
    ["lightning", "♠1 ♥12"],
    ["crossbow", "♣1 ♦1"],
    ["double_swords", "♠2"],
    ["qinggang_sword", "♠6"],
    ["ice_sword", "♠2"],
    ["dragon_blade", "♠5"],
    ["serpent_spear", "♠12"],
    ["axe", "♦5"],
    ["halberd", "♦12"],
    ["kylin_bow", "♥5"],
    ["eight_trigrams", "♠2 ♣2"],
    ["renwang_shield", "♣2"],
    ["chitu", "♥5"],
    ["dayuan", "♠13"],
    ["zixing", "♦13"],
    ["dilu", "♣5"],
    ["jueying", "♠5"],
    ["zhuahuang", "♥13"],
  ],
  maneuver: [
    ["fire_slash", "♥4 ♥7 ♥10 ♦4 ♦5"],
    ["thunder_slash", "♠4 ♠5 ♠6 ♠7 ♠8 ♣5 ♣6 ♣7 ♣8"],
    ["dodge", "♥8 ♥9 ♥11 ♥12 ♦6 ♦7 ♦8 ♦10 ♦11"],
    ["peach", "♥5 ♥6 ♦2 ♦3"],
    ["wine", "♠3 ♠9 ♣3 ♣9 ♦9"],
    ["nullify", "♠13 ♥1 ♥13"],
    ["fire_attack", "♥2 ♥3 ♦12"],
    ["iron_chain", "♠11 ♠12 ♣10 ♣11 ♣12 ♣13"],
    ["supply_shortage", "♠10 ♣4"],
    ["guding_blade", "♠1"],
    ["fan", "♦1"],
    ["vine_armor", "♠2 ♣2"],
    ["silver_lion", "♣1"],
    ["hualiu", "♦13"],
  ],
};

export const SUIT_SIGNS: Record<string, Suit> = { "♠": "spade", "♥": "heart", "♣": "club", "♦": "diamond" };

export const DECK: CardInfo[] = (["standard", "maneuver"] as const)
  .flatMap((pack) => PACKS[pack].flatMap(([name, faces]) => faces.split(" ").map((face) => ({ name, face, pack }))))
  .map(({ name, face, pack }, id) => ({
    id,
    name,
    suit: sure(SUIT_SIGNS[face.charAt(0)]),
    rank: Number(face.slice(1)),
    pack,
  }));
