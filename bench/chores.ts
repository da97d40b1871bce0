// How long a bystander's move waits while a large embedded hall does each of its chores. Linux only.
//   npm run bench chores [name of a chore]...
import { execFile, fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Api } from "../packages/client/src/index.ts";
import { scratchEnv } from "../scripts/server-process.mjs";
import { root } from "../scripts/spawn.mjs";
import { Classroom } from "./load/classroom.ts";
import { quantile, round } from "./load/drive.ts";
import { PASSWORD, startHall } from "./load/hall.ts";
import { HEAVY, largeHall, largeList } from "./load/large-hall.ts";

const SLOW_READERS = 60;

const storage = await largeHall();
process.once("exit", storage.remove);
const folder = String(storage.settings.DATA_DIR);
const hall = await startHall(storage, {
  PRUNE_CHAT_DAYS: "300",
  PRUNE_BOT_GAMES_DAYS: "300",
  NODE_OPTIONS: `--import ${join(root, "bench/load/hurry.mjs")}`,
});
const api = new Api(hall.url);
const bystanders = fork(join(root, "bench/load/bystanders.ts"), [hall.url]);
await once(bystanders, "message");
const heavy = await api.call("POST /auth/login", { body: HEAVY });
const list = largeList();

const taoyuan = (...args: string[]): Promise<{ stdout: string }> =>
  promisify(execFile)(process.execPath, [join(root, "bin/taoyuan.js"), ...args], {
    env: { ...scratchEnv, ...storage.settings },
  });
const megabytes = (bytes: number): string => `${round(bytes / 1e6)} MB`;

async function importList(name: string): Promise<{ id: string; token: string }> {
  const { token } = await api.call("POST /auth/register", { body: { name, password: PASSWORD } });
  const { id } = await new Api(hall.url, token).call("POST /wordlists", { query: { name }, file: list });
  return { id, token };
}

let classroom: Classroom | undefined;

async function classAtQuestion99(): Promise<Classroom> {
  classroom ??= await Classroom.open(hall.url, 60);
  await classroom.playTo(99);
  return classroom;
}

/** Each prepares, and returns the chore. That returns a note. */
const CHORES: Record<string, () => Promise<() => Promise<string>>> = {
  nothing: async () => () => sleep(10_000, ""),
  "daily backup": async () => async () => {
    await hall.signal("SIGUSR2", "hurried");
    const [name = ""] = readdirSync(join(folder, "backups"));
    return megabytes(statSync(join(folder, "backups", name)).size);
  },
  "taoyuan backup": async () => async () =>
    (await taoyuan("backup", join(folder, "hall.backup"))).stdout.split(" to ")[0] ?? "",
  export: async () => () =>
    new Api(hall.url, heavy.token)
      .call("GET /me/export")
      .then((file) => megabytes(Buffer.byteLength(JSON.stringify(file)))),
  import: async () => () => importList("importer").then(() => megabytes(list.size)),
  async "slow readers"() {
    const { id, token } = await importList("sharer");
    await new Api(hall.url, token).call("PATCH /wordlists/:id", { params: { id }, body: { shared: true } });
    return async () => {
      const before = hall.memoryMiB();
      const readers = Array.from({ length: SLOW_READERS }, () =>
        connect(Number(new URL(hall.url).port), "127.0.0.1")
          .on("error", () => {})
          .pause(),
      );
      for (const reader of readers) reader.write(`GET /api/v1/wordlists/${id} HTTP/1.1\r\nHost: hall\r\n\r\n`);
      let most = before;
      for (let looks = 0; looks < 300; looks++) most = Math.max(most, await sleep(100).then(() => hall.memoryMiB()));
      for (const reader of readers) reader.destroy();
      return `from ${round(before)} to at most ${round(most)} MiB`;
    };
  },
  reconnection: () => classAtQuestion99().then((pupils) => () => pupils.reconnect(false).then(() => "")),
  reload: () => classAtQuestion99().then((pupils) => () => pupils.reconnect(true).then(() => "")),
  deletion: async () => async () => {
    await new Api(hall.url, heavy.token).call("POST /me/deletion", { body: { password: PASSWORD } });
    return "";
  },
  housekeeping: async () => () => hall.signal("SIGHUP", "hurried").then(() => ""),
};

async function takeWaits(): Promise<number[]> {
  bystanders.send("report");
  return (await once(bystanders, "message"))[0];
}

const named = process.argv.slice(2);
const results: Record<string, object> = {};
try {
  await sleep(3000);
  for (const [name, prepare] of Object.entries(CHORES)) {
    if (named.length && !named.includes(name)) continue;
    const run = await prepare();
    await takeWaits();
    const began = performance.now();
    const note = await run();
    const seconds = round((performance.now() - began) / 1000);
    await sleep(2000); // the checkpoint that follows is part of it
    const waits = await takeWaits();
    const [p50, p99, longest] = [0.5, 0.99, 1].map((share) => round(quantile(waits, share)));
    results[name] = { seconds, moves: waits.length, "p50 ms": p50, "p99 ms": p99, "longest ms": longest, note };
    console.log(`${name}: ${longest} ms`);
  }
} finally {
  console.table(results);
  bystanders.disconnect();
  await hall.stop();
}
process.exit(0);
