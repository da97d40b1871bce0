import { Worker } from "node:worker_threads";

// In a thread, since a step holds this one while it waits for its commands.
const TICKER = `
  let seconds = 0;
  setInterval(() => process.getBuiltinModule("node:fs").writeSync(2, "  still at it, " + (seconds += 10) + " s\\n"), 10_000)`;

/** Says on stderr what is being done, that it goes on, and how long it took. */
export async function withProgress(doing, work) {
  console.error(`${doing}…`);
  const began = performance.now();
  const ticker = new Worker(TICKER, { eval: true, execArgv: [] });
  ticker.on("error", () => {}); // nobody reads stderr any more
  try {
    await work();
  } finally {
    await ticker.terminate();
  }
  console.error(`  done in ${Math.ceil((performance.now() - began) / 1000)} s`);
}
