import type { OptionsInput } from "@taoyuan/protocol/duel";
import type { Lore } from "../lore.ts";

export type Chosen = Omit<OptionsInput, "setup">;

/** Options kept from another day or another mode, without what the hall or the mode no longer has. */
export function fitted(options: Chosen, lore: Lore): Chosen {
  const { modes, packs: known } = lore.catalog;
  const mode = modes.find(({ id }) => id === options.mode) ?? modes[0];
  if (!mode) return options;
  const { seats = 0, role, commanders, swap } = options;
  const packs = options.packs?.filter((pack) => known.some(({ id }) => id === pack));
  const banned = options.banned?.filter((hero) => lore.isHero(hero));
  return {
    ...options,
    mode: mode.id,
    seats: seats >= mode.seats.min && seats <= mode.seats.max ? seats : undefined,
    commanders: (mode.commanders && commanders) || undefined,
    role: mode.chosenRoles && mode.roles.some(({ id }) => id === role) ? role : undefined,
    swap: (mode.swaps && swap) || undefined,
    packs: packs?.length ? packs : undefined,
    banned: banned?.length ? banned : undefined,
  };
}
