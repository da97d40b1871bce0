import type { QueuePlace } from "@taoyuan/protocol";
import type { Mode, ModeInfo } from "@taoyuan/protocol/duel";
import { navigate } from "wouter/use-browser-location";
import { connection, createGreetedStore, requireLogin, requirePassword, session } from "../../session/index.ts";
import { showError, toast } from "../../ui/index.ts";
import { duelModes, modeAmong } from "../modes.ts";
import { strings } from "./strings.ts";

export const queuedAmong = (modes: ModeInfo[]): ModeInfo[] => modes.filter(({ queued }) => queued);

/** The player's wait for a duel. It lives outside the lobby, so that they can look around meanwhile. */
export const queue = createGreetedStore<QueuePlace | null>(null, (greeting) => greeting.queue);

/** The player has cancelled, and the hall has yet to hear of it. */
let cancelling = false;
let waitedWhenCutOff = false;

export async function joinQueue(wanted: Mode | null): Promise<void> {
  const mode = modeAmong(queuedAmong(await duelModes.get()), wanted);
  if (!mode || !(await (mode.ranked ? requirePassword() : requireLogin()))) return;
  cancelling = false;
  await connection.request("queue.join", { game: "duel", options: { mode: mode.id } });
}

export async function leaveQueue(): Promise<void> {
  cancelling = true;
  queue.set(null);
  if (connection.state !== "online") return;
  try {
    await connection.request("queue.leave", {});
    cancelling = false;
  } catch (error) {
    if (connection.state === "online") showError(error);
  }
}

connection.on("queue.update", ({ place }) => queue.hear(() => place));
connection.on("match.started", ({ table }) => queue.get() && !table && toast(strings.left));

connection.onState((state) => {
  if (state !== "online") {
    waitedWhenCutOff ||= queue.get() !== null;
    return;
  }
  const pairedMeanwhile = waitedWhenCutOff && session.get().running.find(({ table }) => table !== null);
  if (pairedMeanwhile) navigate(`/table/${pairedMeanwhile.table}`);
  else if (cancelling) void leaveQueue();
  else if (waitedWhenCutOff && !queue.get() && session.get().account) toast(strings.left, { seconds: 10 });
  waitedWhenCutOff = false;
});
