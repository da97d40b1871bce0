// Who may share a Postgres database or a Redis server, and who may not.
import { appendFileSync, cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startPostgres, startRedis } from "../../../../scripts/services.mjs";
import { newId } from "../platform/ids.ts";
import { root } from "../platform/installation.ts";
import { startBalancer } from "../testing/balancer.ts";
import { canCluster } from "../testing/cluster.ts";
import { play, startDuel } from "../testing/duel.ts";
import { HallProcess, taoyuan } from "../testing/process.ts";
import { scratchFolder } from "../testing/storage.ts";

const OTHER_VERSION = "Another version of Taoyuan is using this database";

/** An installation of the built hall with one change. Returns its command. */
function anotherBuild(change) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  for (const part of ["bin", "package.json", "dist/server", "prisma/migrations"])
    cpSync(join(root, part), join(path, part), { recursive: true });
  for (const part of ["node_modules", "dist/content"]) symlinkSync(join(root, part), join(path, part), "junction");
  change(path);
  return join(path, "bin/taoyuan.js");
}

const health = (node) => fetch(`${node.url}/healthz`).then(async (reply) => [reply.status, (await reply.json()).bus]);

describe.skipIf(!canCluster)("on a Postgres server", () => {
  let postgres, redis;
  beforeAll(async () => {
    [postgres, redis] = [await startPostgres(), await startRedis()];
  });
  afterAll(async () => {
    postgres.remove();
    await redis.stop();
  });

  async function connect(url) {
    const client = new pg.Client(url).on("error", () => {});
    await client.connect();
    onTestFinished(() => client.end());
    return client;
  }

  async function newDatabase(template = "template1") {
    const name = `hall_${newId()}`;
    await (await connect(postgres.url)).query(`CREATE DATABASE ${name} TEMPLATE ${template}`);
    return { DATABASE_URL: new URL(name, postgres.url).href };
  }

  test("a lone hall keeps its database through a restart of the server", async () => {
    const database = await newDatabase();
    const hall = await HallProcess.start(database);
    const pair = await hall.people(2);
    const { match } = await startDuel(pair);
    const leases = async () => (await (await connect(database.DATABASE_URL)).query(`SELECT id FROM "Lease"`)).rows;
    const before = await leases();
    postgres.stop();
    postgres.start();
    await expect(HallProcess.start(database)).rejects.toThrow("Another Taoyuan is using this database");
    expect(await leases()).toEqual(before);
    await play(pair, match, { moves: 2 });
  });

  test("a host that falls silent locks nobody out, and stops if it wakes to find its place taken", async () => {
    const database = await newDatabase();
    const silent = await HallProcess.start(database);
    const pair = await silent.people(2);
    const { match } = await startDuel(pair);
    process.kill(silent.pid, "SIGSTOP"); // as after a power cut, its connections stay open
    const successor = await HallProcess.start(database);
    const tabs = await Promise.all(pair.map((person) => successor.secondTab(person)));
    await play(tabs, match, { moves: 2 });

    process.kill(silent.pid, "SIGCONT");
    expect(await silent.ended()).toBe(1);
    expect(silent.output).toContain("Another Taoyuan is using this database");
    await play(tabs, match, { moves: 2 });
    expect(successor.output).not.toContain("revoked");
  });

  test("another build is refused before it migrates, and let in once the nodes have stopped", async () => {
    const settings = { ...(await newDatabase()), REDIS_URL: redis.url };
    const node = await HallProcess.start(settings);
    const patched = anotherBuild((path) => appendFileSync(join(path, "dist/server/cli.js"), "// another rule\n"));
    const newer = anotherBuild((path) => {
      mkdirSync(join(path, "prisma/migrations/99990101000000_later"));
      writeFileSync(join(path, "prisma/migrations/99990101000000_later/migration.sql"), "CREATE TABLE later ()");
    });
    const client = await connect(settings.DATABASE_URL);
    const isMigrated = async () => (await client.query("SELECT to_regclass('later') AS found")).rows[0].found !== null;

    for (const bin of [patched, newer]) await expect(HallProcess.start(settings, bin)).rejects.toThrow(OTHER_VERSION);
    expect((await taoyuan(["admin", "grant", "ann"], { env: settings, bin: newer })).stderr).toContain(OTHER_VERSION);
    expect(await isMigrated()).toBe(false);
    await node.stop("SIGTERM");
    await HallProcess.start(settings, newer);
    expect(await isMigrated()).toBe(true);
  });

  test("a node of 0.1.0 is known by its lock, or by its lease if it has lost that", async () => {
    const settings = { ...(await newDatabase()), REDIS_URL: redis.url };
    const old = await connect(settings.DATABASE_URL);
    await old.query("SELECT pg_advisory_lock_shared(7468697)");
    await expect(HallProcess.start(settings)).rejects.toThrow(OTHER_VERSION);

    await old.query(
      `SELECT pg_advisory_unlock_all(); CREATE TABLE "Lease" AS SELECT 'old' AS id, now() AS "renewedAt"`,
    );
    const renewing = setInterval(() => old.query(`UPDATE "Lease" SET "renewedAt" = now()`), 500);
    await expect(HallProcess.start(settings).finally(() => clearInterval(renewing))).rejects.toThrow(OTHER_VERSION);
    expect((await old.query("SELECT to_regclass('_prisma_migrations') AS found")).rows[0].found).toBe(null);
  });

  test("two halls on one Redis share no channel and no key, even if one is a copy of the other", async () => {
    const original = await newDatabase();
    await taoyuan(["admin", "grant", "nobody"], { env: original }); // it migrates
    const copy = await newDatabase(new URL(original.DATABASE_URL).pathname.slice(1));
    const [ours, theirs] = await Promise.all(
      [original, copy].map((database) => HallProcess.start({ ...database, REDIS_URL: redis.url, RATE_LIMIT: "on" })),
    );
    const people = [await ours.person(), await theirs.person()];
    for (const person of people) await person.request("lobby.join");
    for (const person of people) await person.request("chat.send", { channel: "lobby", text: person.name });

    const inspector = new Redis(redis.url);
    onTestFinished(() => inspector.disconnect());
    const named = (names, end) => names.filter((name) => name.endsWith(end));
    expect(named(await inspector.pubsub("CHANNELS"), ":lobby")).toHaveLength(2);
    expect(named(await inspector.keys("*"), ":http:127.0.0.1")).toHaveLength(2);
    for (const person of people) expect(await person.got("chat.message")).toMatchObject([{ text: person.name }]);
  });

  test("without Redis every node is healthy, and one that alone lacks it is not", async () => {
    const database = await newDatabase();
    const routes = [[Number(new URL(redis.url).port)], [Number(new URL(redis.url).port)]];
    const links = await Promise.all([0, 1].map((place) => startBalancer(() => routes[place])));
    const nodes = await Promise.all(
      links.map(({ url }) => HallProcess.start({ ...database, REDIS_URL: url.replace("http", "redis") })),
    );
    const healthOfAll = () => Promise.all(nodes.map(health));
    function cutOff(place) {
      routes[place] = [];
      links[place].cut();
    }

    cutOff(0);
    await expect.poll(healthOfAll).toEqual([
      [503, false],
      [200, true],
    ]);
    cutOff(1);
    await expect.poll(healthOfAll).toEqual([
      [200, false],
      [200, false],
    ]);
    const pair = await nodes[0].people(2);
    await play(pair, (await startDuel(pair)).match, { moves: 2 });
  });
});
