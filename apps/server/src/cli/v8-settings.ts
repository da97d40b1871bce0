import { setFlagsFromString } from "node:v8";

const FLAGS = [
  // On a machine with memory to spare, V8 lets garbage grow to three times the live heap.
  "--heap-growing-percent=30",
  // A prompt outlives a young collection and dies at the next move, which fools V8's guess at what will last.
  "--no-allocation-site-pretenuring",
  // On two cores, more markers leave too little for the moves.
  "--concurrent-marking-max-worker-num=1",
  // Optimising the WebAssembly of Prisma and PGlite holds on to 80 to 130 MB, and saves a tenth of a query's time.
  "--no-wasm-dynamic-tiering",
  "--no-wasm-tier-up",
];

/** Call it before the database opens. */
export function tuneV8(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
