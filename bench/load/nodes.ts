import { startRedis } from "../../scripts/services.mjs";
import { drive, gather } from "./drive.ts";
import { newStorage, startHall } from "./hall.ts";
import { Queued } from "./queued.ts";

const TABLES = 100;
const LOAD = { everyMs: 100, warmUpSeconds: 20, seconds: 20 };

/** The same load on 1, 2 and 4 nodes, with each player at a node chosen at random. */
export async function acrossNodes(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const count of [1, 2, 4]) {
    const [storage, redis] = [await newStorage("postgres"), await startRedis()];
    const nodes = await gather(
      count,
      () => startHall(storage, { REDIS_URL: redis.url, JWT_SECRET: "a benchmark's secret, of no value" }),
      1,
    );
    const queued = new Queued(() => nodes[Math.floor(Math.random() * count)]?.url ?? "");
    const tables = await gather(TABLES, () => queued.open());
    const all = {
      cpuSeconds: () => nodes.reduce((sum, node) => sum + node.cpuSeconds(), 0),
      memoryMiB: () => nodes.reduce((sum, node) => sum + node.memoryMiB(), 0),
    };
    rows[`${count} nodes`] = await drive(tables, LOAD, all, storage.pid, redis.pid);
    for (const table of tables) table.close();
    for (const node of nodes) await node.stop();
    await redis.stop();
    storage.remove();
  }
  console.table(rows);
}
