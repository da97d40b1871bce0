// The least that is still a card game: two seats with hidden hands take turns to play a card and draw one. It never ends.

export function deal() {
  const deck = Array.from({ length: 160 }, (_, card) => card);
  return { deck, hands: [deck.splice(0, 4), deck.splice(0, 4)], discard: [] };
}

/** Plays the seat's first card, and returns it with the card drawn. */
export function playCard({ deck, hands, discard }, seat) {
  const played = hands[seat].shift();
  discard.push(played);
  if (!deck.length) deck.push(...discard.splice(0));
  const drawn = deck.pop();
  hands[seat].push(drawn);
  return { played, drawn };
}
