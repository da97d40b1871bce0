import { parentPort, workerData } from "node:worker_threads";
import { Refusal } from "@taoyuan/protocol";
import { listLimits } from "@taoyuan/protocol/wordlists";
import { readWordList } from "@taoyuan/wordlists";
import type { Outcome } from "./importer.ts";
import { toParts } from "./parts.ts";

async function outcomeOf(file: Uint8Array): Promise<Outcome> {
  try {
    const { entries, skipped, warnings } = await readWordList(file);
    const first = JSON.stringify(entries.slice(0, listLimits.preview));
    return {
      size: entries.length,
      parts: toParts(entries),
      first,
      skipped: toParts(skipped),
      warnings: toParts(warnings),
    };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.toJSON() };
    throw error;
  }
}

parentPort?.postMessage(await outcomeOf(workerData));
