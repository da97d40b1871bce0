import { createSavedStore, useStore } from "../../ui/index.ts";
import type { RoleNotes } from "../table/scene.ts";

/** Only the latest match's are kept. */
const saved = createSavedStore<{ match: string; roles: RoleNotes["roles"] } | null>("duel.roleNotes", null);

/** Guesses at roles, which survive a reload and never leave the device. */
export function useRoleNotes(match: string): RoleNotes {
  const notes = useStore(saved);
  const roles = notes?.match === match ? notes.roles : {};
  return { roles, set: (seat, role) => saved.set({ match, roles: { ...roles, [seat]: role } }) };
}
