import { parentPort, workerData } from "node:worker_threads";
import { Refusal } from "@taoyuan/protocol";
import { readRoster } from "@taoyuan/wordlists/roster";

parentPort?.postMessage(
  await readRoster(workerData.file).catch((error) =>
    error instanceof Refusal ? { refusal: error.toJSON() } : Promise.reject(error),
  ),
);
