import type { Platform } from "../../platform/platform.ts";
import type { tasks } from "./tasks.ts";

type Tasks = typeof tasks;

export type Task = { name: keyof Tasks; inputs: unknown[] };

export function inWorker<Name extends keyof Tasks>(
  { workers }: Platform,
  name: Name,
  ...inputs: Parameters<Tasks[Name]>
): Promise<ReturnType<Tasks[Name]>> {
  return workers.run<Task, ReturnType<Tasks[Name]>>("quiz", { name, inputs });
}
