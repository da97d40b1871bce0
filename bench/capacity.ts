// How much one node holds. Linux only, and the load comes from the same machine.
//   npm run bench capacity [thousand | crowd | embedded | flat | turnover | floods | masters | nodes]...
import { floods } from "./load/floods.ts";
import { flatCost, turnover } from "./load/growth.ts";
import { duelsAtEase } from "./load/many-duels.ts";
import { masters } from "./load/masters.ts";
import { acrossNodes } from "./load/nodes.ts";

const SCENARIOS: Record<string, () => Promise<void>> = {
  thousand: () => duelsAtEase("postgres", 1000, 500),
  crowd: () => duelsAtEase("postgres", 2000, 1000),
  embedded: () => duelsAtEase("embedded", 200, 0),
  flat: flatCost,
  turnover,
  floods,
  masters,
  nodes: acrossNodes,
};

const named = process.argv.slice(2);
for (const [name, run] of Object.entries(SCENARIOS)) {
  if (named.length && !named.includes(name)) continue;
  console.log(`\n${name}`);
  await run();
}
process.exit(0);
