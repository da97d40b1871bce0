// Reads other processes' CPU time and memory from /proc, so the load benchmarks need Linux.
import { readFileSync } from "node:fs";
import { startServer } from "../../scripts/server-process.mjs";

const TICKS_A_SECOND = 100;
/** Loaded into each server: on SIGURG it collects all garbage, and prints what is left. */
const HEAP_PROBE = `data:text/javascript,process.on("SIGURG", () => { gc(); gc(); console.log("live heap", process.memoryUsage().heapUsed) })`;

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/** User and system time, with that of all its children, living and dead. */
export function cpuSeconds(pid: number): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
    const own = fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_A_SECOND;
    const living = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    return living.reduce((sum, child) => sum + cpuSeconds(Number(child)), own);
  } catch {
    return 0; // it has just ended, and is now in its parent's figures
  }
}

export interface ServerProcess extends Awaited<ReturnType<typeof startServer>> {
  cpuSeconds(): number;
  /** Resident memory now, or at its `peak`. */
  memoryMiB(peak?: boolean): number;
  liveHeapMiB(): Promise<number>;
  /** Resolves with the first output after the signal that holds `answer`. */
  signal(name: NodeJS.Signals, answer: string): Promise<string>;
}

export async function startMeasured(args: string[], env: Record<string, string> = {}): Promise<ServerProcess> {
  let hear = (_: string): void => {};
  const flags = ["--expose-gc", "--import", HEAP_PROBE, ...(process.env.PROFILE ? ["--cpu-prof"] : [])];
  const server = await startServer([...flags, ...args], {
    env: { NODE_ENV: "production", ...env },
    onOutput(text, stream) {
      if (stream === "stderr") process.stderr.write(text);
      hear(text);
    },
  });
  const signal: ServerProcess["signal"] = (name, answer) =>
    new Promise((resolve) => {
      hear = (text) => text.includes(answer) && resolve(text);
      process.kill(server.pid, name);
    });
  return {
    ...server,
    signal,
    cpuSeconds: () => cpuSeconds(server.pid),
    memoryMiB(peak = false) {
      const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
      return Number((peak ? /VmHWM:\s*(\d+)/ : /VmRSS:\s*(\d+)/).exec(status)?.[1]) / 1024;
    },
    async liveHeapMiB() {
      return Number(/live heap (\d+)/.exec(await signal("SIGURG", "live heap"))?.[1]) / 2 ** 20;
    },
  };
}
