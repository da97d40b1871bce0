import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuSeconds, type ServerProcess } from "./process.ts";

export interface LoadedTable {
  /** Whatever must happen before the next move, such as starting a new match. It costs CPU but is not timed. */
  ready?(): Promise<unknown>;
  /** Resolves at the acknowledgement. */
  move(): Promise<unknown>;
  close(): void;
}

export interface Load {
  everyMs: number;
  warmUpSeconds: number;
  seconds: number;
}

export interface Figures {
  "moves/s": number;
  "server µs/move": number;
  "database µs/move": number;
  "Redis µs/move"?: number;
  "bytes/move": number;
  "p50 ms": number;
  "p99 ms": number;
  MiB: number;
}

const sockets = new Set<Socket>();
subscribe("net.client.socket", (message) => sockets.add((message as { socket: Socket }).socket));

export const round = (value: number): number => Number(value.toPrecision(3));
export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;

/** Makes `count` things, some at a time. */
export async function gather<Thing>(
  count: number,
  make: (index: number) => Promise<Thing>,
  atOnce = 16,
): Promise<Thing[]> {
  const things: Thing[] = [];
  let next = 0;
  async function work(): Promise<void> {
    for (let index = next++; index < count; index = next++) things[index] = await make(index);
  }
  await Promise.all(Array.from({ length: atOnce }, work));
  return things;
}

/** Each figure's median over several runs. */
export function medians<Run extends object>(runs: Run[]): Run {
  const keys = Object.keys(runs[0] ?? {}) as (keyof Run)[];
  return Object.fromEntries(
    keys.map((key) => [
      key,
      quantile(
        runs.map((run) => Number(run[key])),
        0.5,
      ),
    ]),
  ) as Run;
}

/** Has each table move at a steady rate, evenly staggered. One that falls behind does not catch up: see moves/s. */
export async function drive(
  tables: LoadedTable[],
  load: Load,
  server: Pick<ServerProcess, "cpuSeconds" | "memoryMiB">,
  databasePid?: number,
  busPid?: number,
): Promise<Figures> {
  const read = (): [number, number, number, number] => [
    server.cpuSeconds(),
    databasePid ? cpuSeconds(databasePid) : 0,
    [...sockets].reduce((sum, socket) => sum + socket.bytesRead, 0),
    busPid ? cpuSeconds(busPid) : 0,
  ];
  let latencies: number[] = [];
  let running = true;
  const playing = Promise.all(
    tables.map(async (table, index) => {
      let due = performance.now() + (load.everyMs * index) / tables.length;
      while (running) {
        await table.ready?.();
        await sleep(Math.max(0, due - performance.now()));
        const sentAt = performance.now();
        await table.move();
        latencies.push(performance.now() - sentAt);
        do due += load.everyMs;
        while (due < performance.now());
      }
    }),
  );

  await Promise.race([playing, sleep(load.warmUpSeconds * 1000)]);
  latencies = [];
  const before = read();
  const sizes: number[] = [];
  const sampler = setInterval(() => sizes.push(server.memoryMiB()), 500);
  await Promise.race([playing, sleep(load.seconds * 1000)]);
  const [after, measured] = [read(), [...latencies]];
  clearInterval(sampler);
  running = false;
  await playing;
  const eachMove = (place: 0 | 1 | 2 | 3): number => (after[place] - before[place]) / measured.length;
  return {
    "moves/s": round(measured.length / load.seconds),
    "server µs/move": round(eachMove(0) * 1e6),
    "database µs/move": round(eachMove(1) * 1e6),
    ...(busPid && { "Redis µs/move": round(eachMove(3) * 1e6) }),
    "bytes/move": round(eachMove(2)),
    "p50 ms": round(quantile(measured, 0.5)),
    "p99 ms": round(quantile(measured, 0.99)),
    MiB: round(quantile(sizes, 0.5)),
  };
}

export async function threeRuns(
  tables: LoadedTable[],
  everyMs: number,
  server: ServerProcess,
  databasePid?: number,
): Promise<Figures[]> {
  const runs = [];
  for (const warmUpSeconds of [10, 2, 2])
    runs.push(await drive(tables, { everyMs, warmUpSeconds, seconds: 15 }, server, databasePid));
  return runs;
}
