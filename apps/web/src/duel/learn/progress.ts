// The lessons and puzzles that the account has solved.
import { session, useSession } from "../../session/index.ts";
import { createSavedStore, createStore, useStore } from "../../ui/index.ts";

/** Comes before a lesson's id. A puzzle goes by its own. */
export const LESSON = "lesson-";

/** What the hall last said. */
export const recorded = createStore<{ account: string; ids: string[] } | null>(null);

/** What the hall has yet to hear, by account, so that a lost connection loses nothing. */
export const unsent = createSavedStore<Record<string, string[]>>("duel.unsentSolved", {});

export function noteSolved(ids: string[], account = session.get().account?.id): void {
  if (account) unsent.set({ ...unsent.get(), [account]: [...new Set([...(unsent.get()[account] ?? []), ...ids])] });
}

/** None for a visitor, and null while the account's are on their way. */
export function useSolved(): string[] | null {
  const { account, hall } = useSession();
  const [known, waiting] = [useStore(recorded), useStore(unsent)];
  if (!account) return hall && [];
  return known?.account === account.id ? [...known.ids, ...(waiting[account.id] ?? [])] : null;
}
