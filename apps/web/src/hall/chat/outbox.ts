// What the player has written stays on this device until the hall has it, through outages and reloads.
import { Refusal, type Text } from "@taoyuan/protocol";
import { connection, session } from "../../session/index.ts";
import { createSavedStore, errorText } from "../../ui/index.ts";
import { strings } from "./strings.ts";

export interface Unsent {
  /** Lets the hall say it once, however many tabs or tries send it. */
  key: string;
  user: string;
  channel: string;
  text: string;
  at: number;
  /** Why it now waits for the player. */
  problem?: Text;
}

const MOST_UNSENT = 50;
const RETRY_MS = 3000;
/** Later than this, the talk has moved on, and the writer decides. */
const FRESH_MS = 10 * 60_000;
const TABLE_MS = 24 * 60 * 60_000;

export const outbox = createSavedStore<Unsent[]>("outbox", []);

let sending = false;

function amend(key: string, changes: Partial<Unsent>): void {
  outbox.set(outbox.get().map((each) => (each.key === key ? { ...each, ...changes } : each)));
}

export function discard(key: string): void {
  outbox.set(outbox.get().filter((each) => each.key !== key));
}

export function sendAgain(key: string): void {
  amend(key, { problem: undefined, at: Date.now() });
  void flush();
}

/** Throws a `Refusal` if too many wait already. */
export function post(channel: string, text: string): void {
  const user = session.get().account?.id;
  if (!user) throw new Refusal("unauthorized");
  const waiting = outbox.get();
  if (waiting.filter((each) => each.channel === channel).length >= MOST_UNSENT)
    throw new Refusal("limit_reached", strings.tooManyUnsent);
  const at = Date.now();
  outbox.set([...waiting, { key: at.toString(36) + Math.random().toString(36).slice(2), user, channel, text, at }]);
  void flush();
}

/** Returns false if the hall couldn't be reached. */
async function deliver({ key, channel, text, at }: Unsent): Promise<boolean> {
  try {
    if (Date.now() - at > FRESH_MS) throw new Refusal("stale_prompt", strings.stale);
    await connection.request("chat.send", { channel, text, key });
    discard(key);
  } catch (error) {
    if (error instanceof Refusal && error.code === "unavailable") return false;
    amend(key, { problem: errorText(error) });
  }
  return true;
}

/** One at a time, so that they arrive in order. */
async function flush(): Promise<void> {
  const next = outbox.get().find(({ user, problem }) => user === session.get().account?.id && !problem);
  if (sending || !next || connection.state !== "online") return;
  sending = true;
  const reached = await deliver(next);
  sending = false;
  if (reached) return flush();
  setTimeout(flush, RETRY_MS);
}

connection.onState((state) => {
  if (state !== "online") return;
  // The next person at this device has no business with them, and yesterday's table is gone.
  const own = outbox
    .get()
    .filter(({ user }) => user === session.get().account?.id)
    .filter(({ channel, at }) => !channel.startsWith("table:") || Date.now() - at < TABLE_MS);
  if (own.length < outbox.get().length) outbox.set(own);
  setTimeout(flush); // after the page has watched its table again
});
