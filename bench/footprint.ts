// The most memory that an embedded hall holds, from its very first start through an evening and the chores beside it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { Api, Connection } from "../packages/client/src/index.ts";
import type { Prompt } from "../packages/protocol/src/duel/index.ts";
import { scratchEnv } from "../scripts/server-process.mjs";
import { root } from "../scripts/spawn.mjs";
import { gather } from "./load/drive.ts";
import { answer, DuelTable, newStorage, PASSWORD, startHall } from "./load/hall.ts";
import { longLists } from "./load/long-lists.ts";

const TABLES = 50;

const storage = await newStorage("embedded");
const hall = await startHall(storage, { BOT_PACE: "0" });
/** The hall, and any command that runs beside it. */
const watched = new Set([hall.pid]);

function fromProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return ""; // it has ended
  }
}

/** Until it has begun its own program, a child is only a mirror of its parent. */
function withChildren(pid: number): number[] {
  const children = fromProc(pid, `task/${pid}/children`).split(" ").filter(Boolean).map(Number);
  return [pid, ...children.filter((child) => fromProc(child, "cmdline") !== fromProc(pid, "cmdline"))];
}

/** Each process's own pages, and those of Node's program once, as they share them. */
function residentMiB(): number {
  const statuses = [...watched].flatMap(withChildren).map((pid) => fromProc(pid, "status"));
  const sizes = (field: RegExp): number[] => statuses.map((status) => Number(field.exec(status)?.[1] ?? 0) / 1024);
  return sizes(/RssAnon:\s*(\d+)/).reduce((sum, size) => sum + size, Math.max(...sizes(/RssFile:\s*(\d+)/)));
}

async function during(what: string, work: () => Promise<unknown>): Promise<void> {
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, residentMiB())), 20);
  await work().finally(() => clearInterval(sampler));
  console.log(`| ${what} | ${Math.round(peak)} |`);
}

async function shell(args: string[], settings: Record<string, string>): Promise<void> {
  const env = { ...scratchEnv, ...settings };
  const command = spawn(process.execPath, [join(root, "bin/taoyuan.js"), ...args], {
    env,
    stdio: ["ignore", "ignore", 2],
  });
  watched.add(command.pid as number);
  if ((await once(command, "exit"))[0] !== 0) throw new Error(`taoyuan ${args[0]} failed`);
}

const { token } = await new Api(hall.url).call("POST /auth/register", { body: { name: "host", password: PASSWORD } });
const [api, socket] = [new Api(hall.url, token), new Connection({ url: hall.url, token, WebSocket })];
await socket.ready();

async function playMaster(): Promise<string> {
  const { match } = await socket.request("match.start", { game: "duel", options: { mode: "single" }, bots: "master" });
  for (let moves = 0; moves < 20; await sleep(100)) {
    const { prompt, result } = await socket.request("match.sync", { match });
    if (result) return match;
    if (!prompt) continue;
    await socket.request("match.act", { match, action: answer(prompt as Prompt, 0.8) });
    moves++;
  }
  await socket.request("match.resign", { match }).catch(() => {}); // unless the last move ended it
  return match;
}

async function playOut(table: DuelTable): Promise<void> {
  while (table.match) await table.ready().then(() => table.move());
}

const quiz = (bank: string): Promise<unknown> =>
  socket.request("match.start", { game: "quiz", options: { challenge: "practice", bank, form: "word_meaning" } });

console.log(`| | Peak MiB |\n|---|---|\n| the very first start | ${Math.round(hall.memoryMiB(true))} |`);
const tables: DuelTable[] = [];
let againstMaster = "";
await during(`${TABLES} tables, a quiz and a duel against \`master\``, async () => {
  await quiz("cet4");
  tables.push(...(await gather(TABLES, () => DuelTable.open(hall.url))));
  [againstMaster] = await Promise.all([playMaster(), ...tables.map(playOut)]);
});

// From here on each table plays on, with a move a second.
let isOpen = true;
const playing = tables.map(async (table) => {
  while (isOpen) await table.ready().then(() => Promise.all([table.move(), sleep(1000)]));
});

const backup = join(storage.settings.DATA_DIR as string, "bench.backup");
await during("beside them, `taoyuan backup`", () => shell(["backup", backup], storage.settings));
await during("a review", async () => {
  while (!(await api.call("GET /matches/:id/review", { params: { id: againstMaster } })).done) await sleep(500);
});
let list = "";
for (const [format, make] of Object.entries(longLists)) {
  const file = new Blob([new Uint8Array(make())]);
  await during(`importing the longest list as ${format}`, async () => {
    const { id } = await api.call("POST /wordlists", { query: { name: format }, file });
    list ||= id;
  });
}
await during("a quiz on that list", () => quiz(list));

isOpen = false;
await Promise.all(playing);
for (const each of [socket, ...tables]) each.close();
await hall.stop();
const elsewhere = await newStorage("embedded");
await during("`taoyuan restore`, by itself", () => shell(["restore", backup], elsewhere.settings));
for (const each of [storage, elsewhere]) each.remove();
