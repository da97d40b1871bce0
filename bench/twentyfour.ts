// The 24-point solver over every hand of 1 to 13, and the slowest deal: npm run bench twentyfour
import { Random } from "../packages/game/src/index.ts";
import { solve, twentyfour } from "../packages/twentyfour/src/index.ts";

const BUDGET_MS = 1000;

function cpuMs(job: () => void): number {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function handsFrom(lowest: number, size: number): number[][] {
  if (size === 0) return [[]];
  const firsts = Array.from({ length: 14 - lowest }, (_, step) => lowest + step);
  return firsts.flatMap((first) => handsFrom(first, size - 1).map((rest) => [first, ...rest]));
}

const hands = handsFrom(1, 4);
let solutions = 0;
const cold = cpuMs(() => {
  for (const hand of hands) solutions += solve(hand, 24).length;
});
console.log(`${solutions} solutions of ${hands.length} hands: ${cold.toFixed(0)} ms of CPU, from a cold start`);

for (const chosen of [{}, { max: 99 }, { max: 99, target: 150 }]) {
  const options = twentyfour.options.parse({ ...chosen, solvable: true });
  const times = Array.from({ length: 200 }, (_, seed) =>
    cpuMs(() =>
      twentyfour.create(Random.fromText(seed)).apply({ type: "start", at: 0, config: { options }, bots: [null] }),
    ),
  ).sort((a, b) => a - b);
  const [median, worst] = [times[100], times[199]].map((ms) => ms?.toFixed(1));
  console.log(`a solvable board of 1-${options.max} for ${options.target}: median ${median} ms, worst ${worst} ms`);
}

if (cold > BUDGET_MS) process.exitCode = 1;
