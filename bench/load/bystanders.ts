// A duel in a process of its own, so that its waits are the hall's and not the benchmark's. Each message from the parent
// is answered with the waits since the last.
import { setTimeout as sleep } from "node:timers/promises";
import { DuelTable } from "./hall.ts";

const MOVE_EVERY_MS = 20;

const table = await DuelTable.open(String(process.argv[2]), 0.3, "bystander");
const waits: number[] = [];
let isAsked = true;
process.on("message", () => (isAsked = true)).on("disconnect", () => process.exit(0));

for (; ; await sleep(MOVE_EVERY_MS)) {
  // Between moves, so that a wait under way is not left out.
  if (isAsked) process.send?.(waits.splice(0));
  isAsked = false;
  // The start of the next duel counts too, since a stall may fall on it.
  const began = performance.now();
  await table.ready();
  await table.move();
  waits.push(performance.now() - began);
}
