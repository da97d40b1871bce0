import type { Seat } from "@taoyuan/protocol";
import { type Action, type Event, PASS, type Prompt } from "@taoyuan/protocol/duel";

/** What a player has told the client to answer for them. None of it leaves the device. */
export interface Habits {
  /** Skills to use whenever they ask. */
  always: string[];
  /** The trick that is not to be nullified, as `trickOf` names it. */
  ignoredTrick: number | null;
  /** Not to be asked whether to nullify a trick that one has aimed oneself. */
  trustsOwnTricks: boolean;
}

/** The habits that hold for one game. */
export type Orders = Pick<Habits, "always" | "ignoredTrick">;

export const NO_ORDERS: Orders = { always: [], ignoredTrick: null };

export const onlyPasses = (prompt: Prompt): boolean => prompt.options.every(({ id }) => id === PASS);

/** The trick that a Nullify prompt is about: the index of the event that brought it to the table. */
export function trickOf(prompt: Prompt, events: Event[]): number | null {
  if (prompt.kind !== "nullify") return null;
  for (let at = events.length - 1; at >= 0; at--) {
    const event = events[at];
    if (event?.type === "moved" && event.reason === "resolve") return at;
    if (event?.type === "used" && event.card === prompt.about?.card) return at;
  }
  return null;
}

/** Whether a Nullify prompt is the first about a trick that one of these seats used on one player. */
function isOwnTrick(prompt: Prompt, events: Event[], held: Seat[]): boolean {
  const used = events[trickOf(prompt, events) ?? -1];
  return used?.type === "used" && held.includes(used.seat) && used.targets.length === 1 && !prompt.about?.count;
}

/** The skill that asks a bare yes or no, which can therefore be answered the same way each time. */
export function yesOrNoSkill({ kind, about, options }: Prompt): string | null {
  const [yes, no, ...more] = options;
  const bare = yes && !yes.cards && !yes.targets && yes.choice === undefined && no?.id === PASS && more.length === 0;
  return kind === "skill" && bare && (yes.skill ?? about?.skill) === about?.skill ? (about?.skill ?? null) : null;
}

export function habitualAnswer(prompt: Prompt, events: Event[], held: Seat[], habits: Habits): Action | null {
  const { always, ignoredTrick, trustsOwnTricks } = habits;
  const ignored = ignoredTrick !== null && trickOf(prompt, events) === ignoredTrick;
  if (onlyPasses(prompt) || ignored || (trustsOwnTricks && isOwnTrick(prompt, events, held)))
    return { prompt: prompt.id, option: PASS };
  const skill = yesOrNoSkill(prompt);
  const [yes] = prompt.options;
  return yes && skill !== null && always.includes(skill) ? { prompt: prompt.id, option: yes.id } : null;
}

/**
 * How long to wait before such an answer, for a `chance` from 0 to 1. Among people it must pass for a quick decision,
 * whatever its cause. Among bots it only leaves time to read.
 */
export function habitualWait({ kind }: Prompt, watched: boolean, chance: number): number {
  if (watched) return 700 + chance * 1300;
  if (kind === "play") return 1300 + chance * 300;
  return (kind === "respond" ? 700 : 120) + chance * 200;
}
