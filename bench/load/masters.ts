import type { Connection } from "../../packages/client/src/index.ts";
import type { Prompt } from "../../packages/protocol/src/duel/index.ts";
import { drive, gather } from "./drive.ts";
import { act, connectPlayer, DuelTable, newStorage, startHall } from "./hall.ts";

const LOAD = { everyMs: 100, warmUpSeconds: 5, seconds: 15 };

/** Answers at once, and starts the next duel when one ends. */
async function playMasters(url: string, onMove: () => void): Promise<Connection> {
  const player = await connectPlayer(url);
  const start = (): Promise<unknown> => player.request("match.start", { game: "duel", options: {}, bots: "master" });
  player.on("match.update", ({ match, prompt, result }) => {
    onMove();
    // The last requests are cut off as the run ends.
    if (result) start().catch(() => {});
    else if (prompt) act(player, match, prompt as Prompt).catch(() => {});
  });
  await start();
  return player;
}

/** Twenty duels between people, beside more and more duels against `master`. */
export async function masters(): Promise<void> {
  const storage = await newStorage("postgres");
  const hall = await startHall(storage);
  const tables = await gather(20, () => DuelTable.open(hall.url));
  const players: Connection[] = [];
  const results: Record<number, object> = {};
  let updates = 0;
  for (const count of [0, 10, 100]) {
    players.push(...(await gather(count - players.length, () => playMasters(hall.url, () => updates++))));
    updates = 0;
    const { "p50 ms": p50, "p99 ms": p99 } = await drive(tables, LOAD, hall);
    results[count] = { "updates in the masters' duels": updates, "p50 ms": p50, "p99 ms": p99 };
  }
  console.table(results);
  for (const one of [...players, ...tables]) one.close();
  await hall.stop();
  storage.remove();
}
