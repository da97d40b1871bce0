// Reads other processes' CPU time and memory from /proc, so the load benchmarks need Linux.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

const TICKS_A_SECOND = 100;

const children = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
});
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

/** A Node server in a process of its own, which prints "is open at" once it serves. */
export class ServerProcess {
  readonly url: string;
  readonly pid: number;
  readonly #child: ChildProcess;

  private constructor(child: ChildProcess, url: string) {
    this.#child = child;
    this.url = url;
    this.pid = child.pid ?? 0;
  }

  static async start(args: string[], env: Record<string, string> = {}): Promise<ServerProcess> {
    const flags = process.env.PROFILE ? ["--cpu-prof"] : [];
    const child = spawn(process.execPath, [...flags, ...args], {
      env: { ...process.env, NODE_ENV: "production", ...env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    children.add(child);
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout.on("data", (chunk) => {
        const found = /is open at (\S+)/.exec(String(chunk))?.[1];
        if (found) resolve(found);
      });
      child.once("exit", () => reject(new Error(`${args.join(" ")} exited`)));
    });
    return new ServerProcess(child, url);
  }

  /** Resident memory now, or at its `peak`. */
  memoryMiB(peak = false): number {
    const status = readFileSync(`/proc/${this.pid}/status`, "utf8");
    return Number((peak ? /VmHWM:\s*(\d+)/ : /VmRSS:\s*(\d+)/).exec(status)?.[1]) / 1024;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    this.#child.kill(signal);
    await once(this.#child, "exit");
    children.delete(this.#child);
  }
}
