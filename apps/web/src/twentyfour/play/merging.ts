import { calculate, type Fraction, join, type Operator, type Written, whole } from "@taoyuan/protocol/twentyfour";

export type Piece = Written & { value: Fraction };

/** The cards as the player has merged them so far. A card that was merged away leaves its place empty. */
export interface Merging {
  places: (Piece | null)[];
  picked: number | null;
  operator: Operator | null;
  /** As it was before the last merge. */
  before: Merging | null;
}

export function startMerging(numbers: number[]): Merging {
  const places = numbers.map((number) => ({ value: whole(number), text: String(number), operator: null }));
  return { places, picked: null, operator: null, before: null };
}

/** Picks a card, or with an operator chosen, merges the picked one into it. Null if that would divide by zero. */
export function tapCard(state: Merging, place: number): Merging | null {
  const { places, picked, operator } = state;
  if (place === picked) return { ...state, picked: null, operator: null };
  const [left, right] = [picked === null ? null : places[picked], places[place]];
  if (!left || !right || !operator) return { ...state, picked: place };
  const value = calculate(left.value, operator, right.value);
  if (!value) return null;
  const merged = { ...join(left, operator, right), value };
  return {
    places: places.map((piece, each) => (each === place ? merged : each === picked ? null : piece)),
    picked: place,
    operator: null,
    before: { ...state, picked: null, operator: null },
  };
}

export function tapOperator(state: Merging, operator: Operator): Merging {
  return { ...state, operator: state.operator === operator ? null : operator };
}

export function undo(state: Merging): Merging {
  return state.before ?? { ...state, picked: null, operator: null };
}

/** The one card that is left when all are merged. */
export function outcomeOf({ places }: Merging): Piece | null {
  const [first, second] = places.filter(Boolean);
  return (!second && first) || null;
}
