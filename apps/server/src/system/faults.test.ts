// Duels and tournaments go on while nodes, Postgres, Redis and sockets fail. FAULT_ROUNDS makes it longer, and FAULT_SEED different.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@taoyuan/game";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { serverBundle } from "../../../../scripts/server-bundle.mjs";
import { unpack } from "../matches/packing.ts";
import { root } from "../platform/installation.ts";
import { canCluster, startCluster } from "../testing/cluster.ts";
import { play, seatAll } from "../testing/duel.ts";
import { refusal, until } from "../testing/person.ts";
import { Cup } from "../testing/tournament.ts";

const ROUNDS = Number(process.env.FAULT_ROUNDS ?? 1);
const SEED = process.env.FAULT_SEED ?? "faults";
const TABLES = 6;

const health = (node) => fetch(`${node.url}/healthz`).then(({ status }) => status);
const leases = async ({ query }) => (await query(`SELECT id FROM "Lease"`)).length;

/** Takes a node out, waits until its lease is revoked and all its matches have another node, and brings it back. */
async function withoutNode(cluster, node, takeOut, bringBack) {
  await expect.poll(() => leases(cluster), { timeout: 60_000, interval: 200 }).toBe(2);
  cluster.serving.delete(node);
  await takeOut();
  const orphans = `SELECT FROM "Match" WHERE "leaseId" IS NULL AND "endedAt" IS NULL`;
  const state = async () => [await leases(cluster), (await cluster.query(orphans)).length];
  await expect.poll(state, { timeout: 60_000, interval: 200 }).toEqual([1, 0]);
  await bringBack();
  cluster.serving.add(node);
}

const FAULTS = {
  "kill a node": (cluster, node) =>
    withoutNode(
      cluster,
      node,
      () => node.stop("SIGKILL"),
      () => node.launch(),
    ),
  "freeze a node past its lease": (cluster, node) =>
    withoutNode(
      cluster,
      node,
      () => process.kill(node.pid, "SIGSTOP"),
      () => process.kill(node.pid, "SIGCONT"),
    ),
  async "crash Postgres"({ postgres }, node) {
    const person = await node.person();
    postgres.stop();
    expect(await refusal(person.call("GET /me"))).toBe("unavailable");
    expect(await health(node)).toBe(503);
    await sleep(1000);
    postgres.start();
  },
  async "restart Redis"({ redis }, node) {
    await redis.stop();
    await expect.poll(async () => (await (await fetch(`${node.url}/healthz`)).json()).bus).toBe(false);
    expect(await health(node)).toBe(200);
    await redis.start();
  },
  "cut sockets": ({ balancer }, _, random) => balancer.cut(() => random.chance(0.7)),
};

/** Plays rated duels at one table, one after another, until told to stop. A start's reply may be lost like any other. */
async function keepPlaying(pair, table, acks, stopped) {
  for (;;) {
    const look = await pair[0].request("table.watch", { table }).catch(() => sleep(200));
    const match = look?.table.match;
    if (look && !match && stopped()) return;
    if (look && !match) {
      const agreed = pair[1].request("table.rematch", { table });
      await agreed.then(() => pair[0].request("table.start", { table })).catch(() => sleep(200));
    }
    const onAck = (ack) => acks.push({ match, ...ack });
    if (match) await play(pair, match, { onAck, pace: () => (stopped() ? 0 : 100) });
  }
}

/** Asks again until the hall has done it, or says that it has been done. */
async function insist(call) {
  while (["unavailable", "internal"].includes(await refusal(call()))) await sleep(200);
}

/** Runs a Swiss of five, one after another, until told to stop. Each game's second player resigns. */
async function keepCompeting([organiser, ...field], resignations, stopped) {
  async function step(cup, { players, match }) {
    const people = cup.peopleOf({ players });
    if (!match) return Promise.all(people.map((person) => refusal(cup.ready(person))));
    if ((await refusal(people[1].request("match.resign", { match }))) === "accepted") resignations.push(match);
  }
  while (!stopped()) {
    let cup;
    await insist(async () => (cup = await Cup.open(organiser, [], { rounds: 3, waitMinutes: 60 })));
    for (const person of field) await insist(() => cup.enter(person));
    await insist(() => cup.start());
    for (let now; now?.state !== "finished"; await sleep(stopped() ? 20 : 300)) {
      now = await cup.read().catch(() => null);
      await Promise.all(now?.pairings.filter(({ done }) => !done).map((pairing) => step(cup, pairing)) ?? []);
    }
  }
}

async function seatPairs({ crowd }) {
  const pairs = await Promise.all(Array.from({ length: TABLES }, () => crowd.people(2)));
  return Promise.all(pairs.map(async (pair) => ({ pair, table: await seatAll(pair) })));
}

/** Every match's rows. The packed ones are read last, as a match may be packed meanwhile. */
async function journals(query) {
  const rows = new Map();
  for (const row of await query(`SELECT "matchId", seq, input FROM "JournalRow"`))
    rows.set(`${row.matchId} ${row.seq}`, row);
  for (const { matchId, rows: packed } of await query(`SELECT * FROM "PackedJournal"`)) {
    for (const [place, line] of (await unpack(packed)).entries()) {
      const { seq, input } = JSON.parse(line);
      expect(seq).toBe(place + 1);
      rows.set(`${matchId} ${seq}`, { matchId, seq, input });
    }
  }
  return rows.values();
}

/** The acknowledged moves that are not in the journal exactly once, at the row that their reply named. */
async function lostMoves({ query }, acks) {
  const rows = await journals(query);
  const journalled = new Map();
  for (const { matchId, seq, input } of rows) {
    const key = JSON.stringify([matchId, input.seat, input.action?.prompt]);
    journalled.set(key, [...(journalled.get(key) ?? []), `${seq} ${input.action?.option}`]);
  }
  return acks.filter(({ match, seat, action, seq }) => {
    return String(journalled.get(JSON.stringify([match, seat, action.prompt]))) !== `${seq} ${action.option}`;
  });
}

const BOOKS = {
  "matches that did not end by the rules": `
    SELECT id, result FROM "Match" WHERE result IS NULL OR result->>'reason' IN ('error', 'rules_changed', 'abandoned')`,
  "journals with a gap": `SELECT "matchId" FROM "JournalRow" GROUP BY 1 HAVING count(*) <> max(seq)`,
  "records that differ from the rated results": `
    SELECT "userId" FROM "MatchPlayer" JOIN "Match" ON id = "matchId" AND rated LEFT JOIN "Rating" USING ("userId")
    GROUP BY "userId", wins, losses, draws
    HAVING (wins, losses, draws) IS DISTINCT FROM (count(*) FILTER (WHERE outcome = 'win'),
      count(*) FILTER (WHERE outcome = 'loss'), count(*) FILTER (WHERE outcome = 'draw'))`,
  "ratings that are not the sum of their changes": `
    SELECT "userId" FROM "Rating" JOIN "RatingChange" USING ("userId")
    GROUP BY "userId", rating HAVING round(rating) <> 1500 + sum(after - before)`,
  "seats without their one reward": `
    SELECT "matchId" FROM "MatchPlayer" seat JOIN "Match" ON id = "matchId" AND "originId" IS NULL
    WHERE NOT EXISTS (SELECT FROM "LedgerEntry" WHERE "userId" = seat."userId" AND subject = "matchId")`,
  "purses that differ from their ledgers": `
    SELECT "userId" FROM "Purse" purse JOIN "LedgerEntry" entry USING ("userId")
    GROUP BY "userId", purse.coins, purse.xp HAVING (purse.coins, purse.xp) <> (sum(entry.coins), sum(entry.xp))`,
  "tournament games that did not count once, and for their winner": `
    SELECT m.id FROM "Match" m WHERE "originId" IS NOT NULL AND 1 <> (
      SELECT count(*) FROM "TournamentPairing" p WHERE json_array_length(games) = 1 AND games->0->>'match' = m.id
        AND verdict->'winners'->>0 = players[1 + (m.result->'winners'->>0)::int])`,
  "tournaments without three rounds of two games and a bye, each worth one point": `
    SELECT t.id FROM "Tournament" t LEFT JOIN "TournamentPairing" ON "tournamentId" = t.id WHERE state <> 'open'
    GROUP BY t.id HAVING (state, count(*), max(round), sum(json_array_length(games)),
      sum((SELECT sum(point::float) FROM json_array_elements_text(verdict->'points') point)))
      IS DISTINCT FROM ('finished', 9, 3, 6, 9)`,
  "entrants who were not paired once in each round": `
    SELECT player FROM "TournamentPairing", unnest(players) player
    GROUP BY player HAVING (count(*), count(DISTINCT round)) <> (3, 3)`,
};

test.skipIf(!canCluster)(
  "every fault is survived with nothing lost",
  { timeout: 120_000 + ROUNDS * 180_000 },
  async () => {
    const cluster = await startCluster();
    const random = Random.fromText(SEED);
    const acks = [];
    let stopped = false;
    const resignations = [];
    const [tables, club] = [await seatPairs(cluster), await cluster.crowd.people(6)];
    const playing = Promise.all([
      ...tables.map(({ pair, table }) => keepPlaying(pair, table, acks, () => stopped)),
      keepCompeting(club, resignations, () => stopped),
    ]);
    const progress = () => {
      const goal = acks.length + 5 * TABLES;
      return Promise.race([playing, until(() => acks.length >= goal, 90_000)]);
    };

    await progress();
    for (let round = 0; round < ROUNDS; round++) {
      for (const fault of random.shuffled(Object.values(FAULTS))) {
        await fault(cluster, random.pick(cluster.nodes), random);
        await progress();
      }
    }
    stopped = true;
    await playing;

    expect(await lostMoves(cluster, acks)).toEqual([]);
    const counted = await cluster.query(`SELECT games->0->>'match' AS match FROM "TournamentPairing"`);
    expect(resignations.length).toBeGreaterThan(0);
    expect(counted.map(({ match }) => match)).toEqual(expect.arrayContaining(resignations));
    for (const [fault, search] of Object.entries(BOOKS)) expect(await cluster.query(search), fault).toEqual([]);
    for (const node of cluster.nodes) expect(node.output).not.toContain("a rejection was not handled");
  },
);

test.skipIf(!canCluster)("the same audit finds lost moves in a hall that acknowledges before it commits", async () => {
  const outdir = join(root, ".cache/write-behind");
  const bundle = serverBundle();
  const flawed = { in: join(import.meta.dirname, "../testing/write-behind.ts"), out: "write-behind" };
  await build({ ...bundle, outdir, entryPoints: [...bundle.entryPoints, flawed] });

  const cluster = await startCluster(join(outdir, "write-behind.js"));
  const [{ pair, table }] = await seatPairs(cluster);
  const { match } = await pair[0].request("table.start", { table });
  const acks = [];
  await play(pair, match, { moves: 3, onAck: (ack) => acks.push({ match, ...ack }) });
  await Promise.all(cluster.nodes.map((node) => node.stop("SIGKILL")));
  expect(await lostMoves(cluster, acks)).not.toEqual([]);
});
