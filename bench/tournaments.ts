// How long a bystander's move waits while an embedded hall runs the largest tournaments. Linux only.
//   npm run bench tournaments
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openHall } from "../apps/server/src/hall.ts";
import { readConfig } from "../apps/server/src/platform/config.ts";
import { Api } from "../packages/client/src/index.ts";
import { Random } from "../packages/game/src/index.ts";
import { type Format, type TournamentPairing, tournamentLimits } from "../packages/protocol/src/index.ts";
import { root } from "../scripts/spawn.mjs";
import { quantile, round } from "./load/drive.ts";
import { newStorage, PASSWORD } from "./load/hall.ts";

const PLANS: { format: Format; options: Record<string, unknown>; rounds?: number }[] = [
  { format: "swiss", options: {}, rounds: tournamentLimits.rounds },
  { format: "knockout", options: {} },
  { format: "tables", options: { mode: "identity", seats: 8 }, rounds: 4 },
];

const random = Random.fromText("tournaments");
const storage = await newStorage("embedded");
// In this process, so that a round's other results can be written straight into its database.
const hall = await openHall(
  readConfig({ ...storage.settings, PORT: "0", RATE_LIMIT: "off", BCRYPT_COST: "4", LOG_LEVEL: "error" }),
);
const url = `http://127.0.0.1:${hall.port}`;
const people: Api[] = [];
for (let made = 0; made <= tournamentLimits.entrants.swiss; made++) {
  const body = { name: `entrant${made}`, password: PASSWORD };
  people.push(new Api(url, (await new Api(url).call("POST /auth/register", { body })).token));
}
const [organiser = new Api(url), ...field] = people;
const bystanders = fork(join(root, "bench/load/bystanders.ts"), [url]);
await once(bystanders, "message");

async function waitsSinceLast(): Promise<number[]> {
  bystanders.send("");
  return (await once(bystanders, "message"))[0];
}

/** The CPU time that each turn of the event loop takes: what a move would wait on a machine with nothing else to do. */
const holds: number[] = [];
const cpuMs = (): number => Number.parseInt(readFileSync("/proc/thread-self/schedstat", "utf8"), 10) / 1e6;
let sampledAt = cpuMs();
const sampler = setInterval(() => {
  holds.push(cpuMs() - sampledAt);
  sampledAt = cpuMs();
}, 1);

const measured = new Map<string, { took: number[]; waits: number[]; hold: number }>();
async function measure<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  const { took, waits, hold } = measured.get(name) ?? { took: [], waits: [], hold: 0 };
  await waitsSinceLast();
  holds.length = 0;
  const began = performance.now();
  const value = await work();
  took.push(performance.now() - began);
  measured.set(name, { took, waits: [...waits, ...(await waitsSinceLast())], hold: Math.max(hold, ...holds) });
  return value;
}

async function playOut(pairings: TournamentPairing[]): Promise<void> {
  const { tournamentPairing } = hall.platform.db;
  const where = { id: { in: pairings.map(({ id }) => id) } };
  for (const { id, players } of await tournamentPairing.findMany({ where })) {
    const winners = random.sample(players, 1);
    const verdict = { by: "play", winners, points: players.map((player) => Number(winners.includes(player))) };
    const games = [{ match: id, winners, void: false }];
    await tournamentPairing.update({ where: { id }, data: { games, verdict, done: true, dueAt: null } });
  }
}

await measure("nothing", () => sleep(5000));
for (const plan of PLANS) {
  const params = await organiser.call("POST /tournaments", {
    body: { ...plan, name: "Open", game: "duel", waitMinutes: 60 },
  });
  const rule = ({ id, players }: TournamentPairing): Promise<unknown> =>
    organiser.call("PUT /tournaments/:id/pairings/:pairing/result", {
      params: { ...params, pairing: id },
      body: { winners: random.sample(players, 1) },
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
    await playOut(others);
    await measure(`${plan.format}: pairing`, () => rule(last));
  }
}

const rows = [...measured].map(([name, { took, waits, hold }]) => ({
  name,
  times: took.length,
  "longest ms": round(Math.max(...took)),
  moves: waits.length,
  "longest hold, CPU ms": round(hold),
  "move p50 ms": round(quantile(waits, 0.5)),
  "longest move ms": round(Math.max(...waits)),
}));
console.table(rows);
clearInterval(sampler);
bystanders.disconnect();
await hall.close();
storage.remove();
