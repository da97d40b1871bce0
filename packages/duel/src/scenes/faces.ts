// Cards as tests write them: "slash♠7", or just "slash" where any will do.
import type { CardId, CardInfo, Pickable } from "@taoyuan/protocol/duel";
import { DECK, SUIT_SIGNS } from "../cards/deck.ts";
import { sure } from "../engine/flow.ts";

/** Cards by id. */
type Printed = readonly (CardInfo | undefined)[];

function faceOf({ name, suit, rank }: CardInfo): string {
  return `${name}${Object.keys(SUIT_SIGNS).find((sign) => SUIT_SIGNS[sign] === suit)}${rank}`;
}

export function facesOf(ids: CardId[], printed: Printed = DECK): string {
  return ids.map((id) => faceOf(sure(printed[id]))).join(" ");
}

/** A different one of `stock` for each face written, or null if there aren't enough. */
export function findCards<Id extends Pickable>(written: string, stock: Id[], printed: Printed = DECK): Id[] | null {
  const [left, found]: [Id[], Id[]] = [[...stock], []];
  for (const face of written.split(" ").filter(Boolean)) {
    const at = left.findIndex((id: Pickable) =>
      id === "hand" ? id === face : [faceOf(sure(printed[id])), printed[id]?.name].includes(face),
    );
    if (at < 0) return null;
    found.push(...left.splice(at, 1));
  }
  return found;
}

/** Hands out cards by face, each only once. */
export function cardBox(printed: Printed = DECK): (written?: string) => CardId[] {
  let stock = printed.flatMap((card) => card?.id ?? []);
  return (written = "") => {
    const cards = findCards(written, stock, printed);
    if (!cards) throw new Error(`the deck has no ${written}`);
    stock = stock.filter((id) => !cards.includes(id));
    return cards;
  };
}
