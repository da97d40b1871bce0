import { useSession } from "../../session/index.ts";
import { createSavedStore, useStore } from "../../ui/index.ts";
import { NO_ORDERS, type Orders } from "../choice/habits.ts";
import type { KeptOrders } from "../choice/use-habits.ts";
import type { RoleNotes } from "../scene/scene.ts";

type Notes = { key: string; roles: RoleNotes["roles"]; orders: Orders };

/** A player may have several games open, each in its tab. */
const MOST_KEPT = 4;

/** Oldest first. */
const saved = createSavedStore<Notes[]>("duel.notes", []);

/** A player's guesses at roles and standing orders in one match. They survive a reload, and never leave the device. */
export function useNotes(match: string): { notes: RoleNotes; orders: KeptOrders } {
  const key = `${useSession().account?.id} ${match}`;
  const all = useStore(saved);
  const own = all.find((each) => each.key === key) ?? { key, roles: {}, orders: NO_ORDERS };
  const change = (changes: Partial<Notes>): void =>
    saved.set([...all.filter((each) => each !== own), { ...own, ...changes }].slice(-MOST_KEPT));
  return {
    notes: { roles: own.roles, set: (seat, role) => change({ roles: { ...own.roles, [seat]: role } }) },
    orders: [own.orders, (orders) => change({ orders })],
  };
}
