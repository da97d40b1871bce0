import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { Connection } from "../../packages/client/src/index.ts";
import { freePort } from "../../scripts/services.mjs";
import { gather, medians, round, threeRuns } from "./drive.ts";
import { type DuelTable, newStorage, openDuels, type Storage, startHall } from "./hall.ts";
import type { ServerProcess } from "./process.ts";

async function metric(port: number, name: string): Promise<number> {
  const page = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  return Number(new RegExp(`^${name} (\\S+)$`, "m").exec(page)?.[1]);
}

/** Kills the hall in the middle of its duels, and times the next start and the one after. */
async function timeRestarts(hall: ServerProcess, storage: Storage, tables: DuelTable[]): Promise<void> {
  await gather(tables.length, async (index) => tables[index]?.ready());
  for (const table of tables) table.close();
  let running = hall;
  for (const signal of ["SIGKILL", "SIGTERM"] as const) {
    await running.stop(signal);
    const port = await freePort();
    const startedAt = performance.now();
    const seconds = (): number => round((performance.now() - startedAt) / 1000);
    running = await startHall(storage, { METRICS_PORT: String(port) });
    const serving = seconds();
    while (await metric(port, "taoyuan_matches_recovering")) await sleep(100);
    const recovered = await metric(port, "taoyuan_matches_running");
    console.log(`After ${signal} it serves in ${serving} s, and has recovered ${recovered} matches in ${seconds()} s`);
  }
  await running.stop();
}

/** Each duel moves once a second, while visitors follow the lobby. */
export async function duelsAtEase(kind: "postgres" | "embedded", duels: number, inLobby: number): Promise<void> {
  const storage = await newStorage(kind);
  const hall = await startHall(storage);
  const tables = await openDuels(hall.url, duels);
  const lobby = await gather(
    inLobby,
    async () => {
      const visitor = new Connection({ url: hall.url, WebSocket });
      await visitor.request("lobby.join", {});
      return visitor;
    },
    100,
  );
  const runs = await threeRuns(tables, 1000, hall, storage.pid);
  console.table({ ...runs, median: medians(runs) });
  console.log(`At its peak it held ${round(hall.memoryMiB(true))} MiB`);
  for (const visitor of lobby) visitor.close();
  await timeRestarts(hall, storage, tables);
  storage.remove();
}
