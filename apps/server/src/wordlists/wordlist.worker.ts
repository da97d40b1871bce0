import { parentPort, workerData } from "node:worker_threads";
import { Refusal } from "@taoyuan/protocol";
import { listLimits } from "@taoyuan/protocol/wordlists";
import type { Outcome } from "./importer.ts";
import { readWordList } from "./read/read.ts";

async function outcomeOf(file: Uint8Array): Promise<Outcome> {
  try {
    const { entries, skipped, warnings } = await readWordList(file);
    const first = entries.slice(0, listLimits.preview);
    return { size: entries.length, json: JSON.stringify(entries), first, skipped, warnings };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.toJSON() };
    throw error;
  }
}

parentPort?.postMessage(await outcomeOf(workerData));
