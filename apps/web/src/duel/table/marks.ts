import type { Text } from "@taoyuan/protocol";
import type { SeatView, View } from "@taoyuan/protocol/duel";
import type { Lore } from "../lore.ts";
import { strings } from "../strings.ts";

type Labelled = { id: string; label: Text };

const counted = ({ zh, en }: Text, count: number): Text => ({ zh: `${zh} ${count}`, en: `${en} ${count}` });

export function shownMarks({ catalog }: Lore, { marks }: SeatView): Labelled[] {
  return Object.entries(catalog.marks).flatMap(([id, name]) => {
    const count = marks[id];
    if (!count) return [];
    return { id, label: catalog.counters.includes(id) || catalog.counts.includes(id) ? counted(name, count) : name };
  });
}

export function marksAndPiles(lore: Lore, state: SeatView): Labelled[] {
  const piles = Object.entries(state.piles);
  return [
    ...shownMarks(lore, state),
    ...(state.forms ? [{ id: "forms held", label: counted(strings.forms, state.forms.count) }] : []),
    ...piles.map(([id, { count }]) => ({ id: `pile ${id}`, label: counted(lore.pileName(id), count) })),
  ];
}

/** A counter on a dead hero says that the mode has not done with them. */
export function waitOf(lore: Lore, { result }: View, state: SeatView): Text | undefined {
  return state.alive || result
    ? undefined
    : shownMarks(lore, state).find(({ id }) => lore.catalog.counters.includes(id))?.label;
}
