// Last arguments of a scene.
export const ROLES = { mode: "identity" };
export const marked = (seat, mark, amount) => ({ before: (duel) => duel.mark(duel.at(seat), mark, amount) });
export const piled = (seat, pile, count) => ({
  before: (duel) => (duel.at(seat).piles = { [pile]: duel.deck.splice(-count) }),
});
