import { navigate } from "wouter/use-browser-location";
import { connection, requirePassword, session } from "../../session/index.ts";
import { createStore, showError, toast } from "../../ui/index.ts";

import { strings } from "./strings.ts";

export type RankedMode = "single" | "kof";

/** The player's wait for a rated duel. It lives outside the lobby, so that they can look around meanwhile. */
export const queue = createStore<{ user: string; mode: RankedMode; since: number; alone: boolean } | null>(null);

const enter = (mode: RankedMode): Promise<{ since: number }> =>
  connection.request("queue.join", { game: "duel", options: { mode } });

export async function joinQueue(mode: RankedMode): Promise<void> {
  const user = (await requirePassword()) && session.get().account?.id;
  if (!user) return;
  // Set before asking: the pairing can arrive ahead of the reply.
  queue.set({ user, mode, since: connection.now(), alone: false });
  await enter(mode).catch((refusal) => {
    queue.set(null);
    throw refusal;
  });
}

export async function leaveQueue(): Promise<void> {
  if (!queue.get()) return;
  queue.set(null);
  // With the socket down there is nothing to leave: the hall drops the place with it.
  if (connection.state === "online") await connection.request("queue.leave", {}).catch(showError);
}

connection.on("queue.alone", () => {
  const waiting = queue.get();
  if (waiting) queue.set({ ...waiting, alone: true });
});

connection.on("match.started", ({ table }) => {
  if (queue.get() && !table) toast(strings.left);
  void leaveQueue();
});
connection.on("hall.status", ({ status }) => {
  if (status.service !== "open" || status.gamesOff.includes("duel")) void leaveQueue();
});

connection.onState((state) => {
  const waiting = queue.get();
  if (!waiting || state === "connecting" || state === "offline") return;
  const { account, running } = session.get();
  const pairedMeanwhile = running.find(({ table }) => table !== null);
  if (pairedMeanwhile) navigate(`/table/${pairedMeanwhile.table}`);
  if (state !== "online" || account?.id !== waiting.user || pairedMeanwhile) return queue.set(null);
  enter(waiting.mode).catch((refusal) => {
    if (connection.state !== "online") return; // the next connection tries again
    queue.set(null);
    showError(refusal);
  });
});
