// How long a bystander's move waits while an embedded hall runs the largest tournaments.
//   npm run bench tournaments [rounds of the Swiss]
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "../packages/client/src/index.ts";
import { type Format, type TournamentPairing, tournamentLimits } from "../packages/protocol/src/index.ts";
import { root } from "../scripts/spawn.mjs";
import { quantile, round } from "./load/drive.ts";
import { newStorage, PASSWORD, startHall } from "./load/hall.ts";

const PLANS: { format: Format; options: Record<string, unknown>; rounds?: number }[] = [
  { format: "swiss", options: {}, rounds: Number(process.argv[2] ?? tournamentLimits.rounds) },
  { format: "knockout", options: {} },
  { format: "tables", options: { mode: "identity", seats: 8 }, rounds: 4 },
];

const storage = await newStorage("embedded");
const hall = await startHall(storage);
const people: Api[] = [];
for (let made = 0; made <= tournamentLimits.entrants.swiss; made++) {
  const body = { name: `entrant${made}`, password: PASSWORD };
  people.push(new Api(hall.url, (await new Api(hall.url).call("POST /auth/register", { body })).token));
}
const [organiser = new Api(hall.url), ...field] = people;
const bystanders = fork(join(root, "bench/load/bystanders.ts"), [hall.url]);
await once(bystanders, "message");

async function waitsSinceLast(): Promise<number[]> {
  bystanders.send("");
  return (await once(bystanders, "message"))[0];
}

const measured = new Map<string, { took: number[]; waits: number[] }>();
async function measure<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  const { took, waits } = measured.get(name) ?? { took: [], waits: [] };
  await waitsSinceLast();
  const began = performance.now();
  const value = await work();
  took.push(performance.now() - began);
  measured.set(name, { took, waits: [...waits, ...(await waitsSinceLast())] });
  return value;
}

await measure("nothing", () => sleep(5000));
for (const plan of PLANS) {
  const params = await organiser.call("POST /tournaments", {
    body: { ...plan, name: "Open", game: "duel", waitMinutes: 60 },
  });
  const rule = ({ id, players, board }: TournamentPairing): Promise<unknown> =>
    organiser.call("PUT /tournaments/:id/pairings/:pairing/result", {
      params: { ...params, pairing: id },
      body: { winners: players.slice(board % 3 ? 0 : 1).slice(0, 1) },
    });
  for (const person of field) await person.call("PUT /tournaments/:id/entry", { params });
  // An organiser's request is answered once the round that it leads to has been paired.
  await measure(`${plan.format}: pairing`, () => organiser.call("POST /tournaments/:id/start", { params }));
  for (;;) {
    const { pairings } = await measure(`${plan.format}: reading`, () =>
      organiser.call("GET /tournaments/:id", { params }),
    );
    const [last, ...others] = pairings.filter(({ done }) => !done);
    if (!last) break;
    for (const pairing of others) await rule(pairing);
    await measure(`${plan.format}: pairing`, () => rule(last));
  }
}

const rows = [...measured].map(([name, { took, waits }]) => ({
  name,
  times: took.length,
  "longest ms": round(Math.max(...took)),
  moves: waits.length,
  "move p50 ms": round(quantile(waits, 0.5)),
  "longest move ms": round(Math.max(...waits)),
}));
console.table(rows);
bystanders.disconnect();
await hall.stop();
storage.remove();
