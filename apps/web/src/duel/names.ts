// Apart from the other terms, because the lobby's first load includes these.
import type { Text } from "@taoyuan/protocol";

export const duelName: Text = { zh: "三国对决", en: "Card duel" };

/** An old table or replay may name what the hall no longer has. */
export const untranslated = (id: string): Text => ({ zh: id, en: id });

export const heroPath = (hero: string): string => `/duel/heroes/${hero}`;
