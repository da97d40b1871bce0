// The pack runs in a thread, so that the command outlives code that never ends, exits or fills the memory.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { root } from "@taoyuan/server/platform/installation";
import type { Order, Report } from "./reports.ts";
import { sourcesIn } from "./sources.ts";
import { unrunFlows } from "./unrun-flows.ts";

/** For one test or one game, which takes well under a second. */
const PATIENCE_SECONDS = 15;
const HEAP_MB = 1024;

/** A failed import doesn't say where the syntax is wrong. */
function syntaxFault(file: string): string[] {
  const { status, stderr } = spawnSync(process.execPath, ["--check", file], { encoding: "utf8" });
  return status === 0 ? [] : [`reading ${stderr.replace(/\n+\s+at .*/s, "").replace(/\n\n/g, "\n")}`];
}

function flowFaults(file: string): string[] {
  return unrunFlows(readFileSync(file, "utf8")).map(
    ({ name, line }) =>
      `reading ${file}:${line}\n${name}(…) does nothing until it is run. Write yield* before it, in a generator, or return it.`,
  );
}

function faultsIn(file: string): string[] {
  const faults = syntaxFault(file);
  return faults.length > 0 ? faults : flowFaults(file);
}

function printFault(fault: string): void {
  console.error(`FAILED  ${fault.replaceAll("\n", "\n        ")}`);
}

/** Resolves with whether all was well. */
function runChecks(order: Order): Promise<boolean> {
  const worker = new Worker(join(root, "dist/server/pack-check.worker.js"), {
    workerData: order,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  let [doing, isSound, isOver] = ["starting", true, false];
  function stop(fault?: string): void {
    if (isOver) return;
    isOver = true;
    if (fault) fail(`${doing}\n${fault}`);
    clearTimeout(watchdog);
    void worker.terminate();
  }
  function fail(fault: string): void {
    isSound = false;
    printFault(fault);
  }
  const watchdog = setTimeout(
    () => stop(`It never ends, and was stopped after ${PATIENCE_SECONDS} seconds. Look for a loop with no way out.`),
    PATIENCE_SECONDS * 1000,
  );
  worker.on("message", (report: Report) => {
    if (isOver) return;
    watchdog.refresh();
    if (report.kind === "doing") doing = report.text;
    else if (report.kind === "fault") fail(`${doing}\n${report.text}`);
    else if (report.kind === "done") stop();
    else console.log(`${report.kind.padEnd(8)}${report.text}`);
  });
  worker.on("error", (error: NodeJS.ErrnoException) =>
    stop(error?.code === "ERR_WORKER_OUT_OF_MEMORY" ? `It used over ${HEAP_MB} MB of memory.` : String(error)),
  );
  return new Promise((done) => {
    worker.on("exit", () => {
      stop("It never finished: it exits, or waits for something that doesn't come.");
      done(isSound);
    });
  });
}

export async function checkPack(given: string, games: number): Promise<void> {
  const folder = resolve(given);
  const faults = sourcesIn(folder).flatMap((name) => faultsIn(join(folder, name)));
  for (const fault of faults) printFault(fault);
  if (faults.length === 0 && (await runChecks({ folder, games }))) console.log("The pack has passed.");
  else process.exitCode = 1;
}
