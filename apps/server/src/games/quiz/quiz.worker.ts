import type { Task } from "./in-worker.ts";
import { tasks } from "./tasks.ts";

export default function work({ name, inputs }: Task): unknown {
  return Reflect.apply(tasks[name], null, inputs);
}
