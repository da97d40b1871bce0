// Real duels on Postgres beside a toy game on three in-memory servers, under one load. Linux only.
//   npm run bench side-by-side [taoyuan | taoyuan-rematch | ws | colyseus | colyseus-tuned | boardgame.io]...
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../scripts/services.mjs";
import { root } from "../scripts/spawn.mjs";
import { drive, gather, type LoadedTable, medians, round } from "./load/drive.ts";
import { DuelTable, newStorage, startHall } from "./load/hall.ts";
import { type ServerProcess, startMeasured } from "./load/process.ts";
import { Queued } from "./load/queued.ts";

const TABLES = 200;
const LOAD = { everyMs: 100, warmUpSeconds: 10, seconds: 15 };
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const PEERS = join(root, "bench/peers");
/** What the hall's own settings of V8 come to, for a heap of this size. */
const HALLS_FLAGS = ["--no-allocation-site-pretenuring", "--heap-growing-percent=15"];

async function measure(
  server: ServerProcess,
  open: (index: number) => Promise<LoadedTable>,
  databasePid?: number,
): Promise<object> {
  await sleep(1000);
  const idleHeap = await server.liveHeapMiB();
  await sleep(1000);
  const idle = server.memoryMiB();
  const tables = await gather(TABLES, open);
  const { MiB, ...figures } = await drive(tables, LOAD, server, databasePid);
  const heap = await server.liveHeapMiB();
  for (const table of tables) table.close();
  await server.stop();
  const eachTable = (growth: number): number => round((growth * 1024) / TABLES);
  return {
    ...figures,
    "idle MiB": round(idle),
    "KiB/table": eachTable(MiB - idle),
    "live KiB/table": eachTable(heap - idleHeap),
  };
}

async function measureHall(pairing: "queue" | "rematch"): Promise<object> {
  const storage = await newStorage("postgres");
  const hall = await startHall(storage);
  const queued = new Queued(() => hall.url);
  const open = (): Promise<LoadedTable> => (pairing === "queue" ? queued.open() : DuelTable.open(hall.url));
  return measure(hall, open, storage.pid).finally(storage.remove);
}

async function measurePeer(peer: string, flags: string[] = []): Promise<object> {
  if (!existsSync(join(PEERS, "node_modules")))
    execSync("npm install --ignore-scripts", { cwd: PEERS, stdio: "inherit" });
  const port = await freePort();
  const { openTable } = await import(join(PEERS, `${peer}.mjs`));
  return measure(await startMeasured([...flags, join(PEERS, "serve.mjs"), peer, String(port)]), (index) =>
    openTable(port, index),
  );
}

const SUBJECTS: Record<string, () => Promise<object>> = {
  // A duel ends every ten seconds or so. Its result, the leaving, the queue and the next table are all in the figures.
  taoyuan: () => measureHall("queue"),
  "taoyuan-rematch": () => measureHall("rematch"),
  ws: () => measurePeer("ws"),
  colyseus: () => measurePeer("colyseus"),
  "colyseus-tuned": () => measurePeer("colyseus", HALLS_FLAGS),
  "boardgame.io": () => measurePeer("boardgame.io"),
};

const named = process.argv.slice(2);
const chosen = Object.entries(SUBJECTS).filter(([name]) => !named.length || named.includes(name));
const runs: Record<string, object[]> = {};
// In turns, so that a slow spell of the machine falls on all alike.
for (let turn = 0; turn < ROUNDS; turn++) {
  for (const [name, run] of chosen) runs[name] = [...(runs[name] ?? []), await run()];
}
console.table(Object.fromEntries(Object.entries(runs).map(([name, each]) => [name, medians(each)])));
process.exit(0);
