import { join } from "node:path";
import { SPARING_ALLOCATOR } from "@taoyuan/server/platform/allocator";
import { root } from "@taoyuan/server/platform/installation";

/** Node has it from 22.15 on. */
type Replaceable = NodeJS.Process & { execve?(file: string, args: string[], env: NodeJS.ProcessEnv): never };

/** Starts the command again in this same process, with an allocator that gives memory back. It returns if it can't. */
export function restartSparing(): void {
  const { platform, env, execPath, execArgv, argv, channel, execve }: Replaceable = process;
  const isChosen = Object.keys(SPARING_ALLOCATOR).some((name) => name in env);
  // A manager such as pm2 would lose its channel to the process.
  if (platform !== "linux" || isChosen || channel) return;
  const command = [execPath, ...execArgv, join(root, "bin/taoyuan.js"), ...argv.slice(2)];
  execve?.(execPath, command, { ...env, ...SPARING_ALLOCATOR });
}
