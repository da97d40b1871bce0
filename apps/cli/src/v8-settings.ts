import { constants, type NodeGCPerformanceDetail, PerformanceObserver } from "node:perf_hooks";
import { getHeapStatistics, setFlagsFromString } from "node:v8";

const FLAGS = [
  // A prompt outlives a young collection and dies at the next move, which fools V8's guess at what will last.
  "--no-allocation-site-pretenuring",
  // Optimising the WebAssembly of Prisma and PGlite holds on to 50 MB or far more, and saves a busy hall under a tenth.
  "--no-wasm-dynamic-tiering",
  "--no-wasm-tier-up",
];

const LEAST_GARBAGE = 15;

/**
 * How much garbage may gather before a full collection, in percent of the live heap. V8 would allow up to 300.
 * A small heap is quickly collected, so that may happen often. A large one holds up moves, so that should be rare.
 */
function garbageAllowance(liveBytes: number): number {
  const liveMiB = liveBytes / 2 ** 20;
  return Math.round(Math.min(160, Math.max(LEAST_GARBAGE, (liveMiB - 50) * 4)));
}

function allowGarbage(): void {
  setFlagsFromString(`--heap-growing-percent=${garbageAllowance(getHeapStatistics().used_heap_size)}`);
}

function afterCollections(react: (wasFull: boolean) => void): void {
  new PerformanceObserver((list) => {
    const collections = list.getEntries() as { detail?: NodeGCPerformanceDetail }[];
    react(collections.some(({ detail }) => detail?.kind === constants.NODE_PERFORMANCE_GC_MAJOR));
  }).observe({ type: "gc" });
}

/** The young generation would grow to 32 MB or more. Its limit can't be set once Node runs, but its growth can. */
function holdYoungGeneration(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

/** Call it before the hall's code loads. An embedded hall and the shell's commands must fit a small server. */
export function tuneV8(spare: "memory" | "time"): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
  if (spare === "memory") {
    setFlagsFromString(`--heap-growing-percent=${LEAST_GARBAGE}`);
    holdYoungGeneration();
    afterCollections(holdYoungGeneration); // each new thread undoes it
  } else {
    allowGarbage();
    afterCollections((wasFull) => wasFull && allowGarbage());
  }
}
