// Cards as tests write them: "slash♠7", or just "slash" where any will do.
import { DECK, SUIT_SIGNS } from "../cards/deck.ts";

const signOf = (suit) => Object.keys(SUIT_SIGNS).find((sign) => SUIT_SIGNS[sign] === suit);

const faceOf = (id) => `${DECK[id].name}${signOf(DECK[id].suit)}${DECK[id].rank}`;

export const facesOf = (ids) => ids.map(faceOf).join(" ");

/** A different one of `stock` for each face written, or undefined where there is none. */
export function findCards(written, stock) {
  const left = [...stock];
  return written
    .split(" ")
    .filter(Boolean)
    .map((face) => {
      const at = left.findIndex((id) => id === face || (id !== "hand" && [faceOf(id), DECK[id].name].includes(face)));
      return at < 0 ? undefined : left.splice(at, 1)[0];
    });
}

/** Hands out cards by face, each only once. */
export function cardBox() {
  let stock = DECK.map(({ id }) => id);
  return (written = "") => {
    const cards = findCards(written, stock);
    if (cards.includes(undefined)) throw new Error(`the deck has no ${written}`);
    stock = stock.filter((id) => !cards.includes(id));
    return cards;
  };
}
