import { type Context, createContext, Script } from "node:vm";

export class Overrun extends Error {}

let runner: { script: Script; context: Context } | undefined;

/** Runs synchronous work, and breaks it off if it takes too long, whatever it catches. A call costs about 0.15 ms. */
export function withinTime<Value>(ms: number, work: () => Value): Value {
  runner ??= { script: new Script("work()"), context: createContext() };
  const { script, context } = runner;
  context.work = work;
  try {
    return script.runInContext(context, { timeout: ms, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Overrun(`the code never ends: it was stopped after ${ms / 1000} seconds`);
  } finally {
    context.work = undefined;
  }
}
