import { setTimeout as sleep } from "node:timers/promises";
import { Api, type Connection } from "../../packages/client/src/index.ts";
import type { Prompt } from "../../packages/protocol/src/duel/index.ts";
import { drive, gather } from "./drive.ts";
import { answer, connectPlayer, DuelTable, newStorage, startHall } from "./hall.ts";

const EACH_SECOND = 500;
const LOAD = { everyMs: 100, warmUpSeconds: 0, seconds: 10 };

/** Twenty duels, with the usual limits and password cost, while one account floods the hall in each way. */
export async function floods(): Promise<void> {
  const storage = await newStorage("postgres");
  const hall = await startHall(storage, { RATE_LIMIT: "on", BCRYPT_COST: "12" });
  const tables = await gather(20, () => DuelTable.open(hall.url));
  const api = new Api(hall.url);
  const ways: Record<string, (flooder: Connection, n: number) => Promise<unknown>> = {
    none: async () => {},
    frames: (flooder) => flooder.request("lobby.join", {}),
    tables: (flooder) => flooder.request("table.create", { game: "duel", options: {} }),
    logins: (_, n) => api.call("POST /auth/login", { body: { name: `nobody${n}`, password: "peach garden oath" } }),
    "bot games": (flooder) => flooder.request("match.start", { game: "duel", options: {}, bots: "hard" }),
  };

  const results: Record<string, object> = {};
  await drive(tables, LOAD, hall);
  for (const [name, send] of Object.entries(ways)) {
    const flooder = await connectPlayer(hall.url);
    // It plays on in the games that it is allowed, so that their bots have to think.
    flooder.on("match.update", ({ match, prompt }) => {
      if (prompt) flooder.request("match.act", { match, action: answer(prompt as Prompt, 0.8) }).catch(() => {});
    });
    const sent: Promise<unknown>[] = [];
    let refused = 0;
    const driving = drive(tables, LOAD, hall);
    for (const until = performance.now() + LOAD.seconds * 1000; performance.now() < until; await sleep(20)) {
      for (let burst = 0; burst < EACH_SECOND / 50; burst++)
        sent.push(send(flooder, sent.length).catch(() => refused++));
    }
    const { "p50 ms": p50, "p99 ms": p99 } = await driving;
    flooder.close();
    await Promise.all(sent);
    results[name] = { sent: sent.length, refused, "p50 ms": p50, "p99 ms": p99 };
  }
  console.table(results);
  for (const table of tables) table.close();
  await hall.stop();
  storage.remove();
}
