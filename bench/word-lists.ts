// The longest wait of a bystander's move while the embedded hall deals with the longest word lists and a full class.
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { Api, Connection } from "../packages/client/src/index.ts";
import { Random } from "../packages/game/src/index.ts";
import { RULES } from "../packages/protocol/src/quiz/index.ts";
import { listLimits } from "../packages/protocol/src/wordlists/index.ts";
import { newStorage, startHall } from "./load/hall.ts";

const PASSWORD = "peach garden oath";
const MOVE_EVERY_MS = 20;
const LATE = 50;
const AT_ONCE = 25;

const random = Random.fromText("word lists");
const text = (length: number, from: number, range: number): string =>
  String.fromCharCode(...Array.from({ length }, () => from + random.below(range)));
const rows = (row: () => string, count: number = listLimits.entries): string =>
  Array.from({ length: count }, row).join("\n");
/** Nearly 5 MB. */
const longest = new Blob([rows(() => `${text(10, 97, 26)}\tˈ${text(9, 97, 26)}\tn. ${text(25, 0x4e00, 3000)}`)]);
const repeats = new Blob([rows(() => `again\t${"又".repeat(30)}`)]);

const storage = await newStorage("embedded");
const hall = await startHall(storage);

async function person(name: string): Promise<{ api: Api; token: string; socket: Connection }> {
  const { token } = await new Api(hall.url).call("POST /auth/register", { body: { name, password: PASSWORD } });
  const socket = new Connection({ url: hall.url, token, WebSocket });
  await socket.ready();
  return { api: new Api(hall.url, token), token, socket };
}

const bystander = await person("bystander");
let open: { match: string; prompt: number } | null = null;

/** How long the hall takes to acknowledge one answer in a race. */
async function move(): Promise<number> {
  const race = { game: "quiz", options: { challenge: "race", bank: "grade1", form: "spelling" } } as const;
  open ??= { match: (await bystander.socket.request("match.start", race)).match, prompt: 1 };
  const sent = performance.now();
  await bystander.socket.request("match.act", { match: open.match, action: { prompt: open.prompt++, option: "a" } });
  if (open.prompt > RULES.race.questions) open = null;
  return performance.now() - sent;
}

async function during<Value>(chore: string, work: () => Promise<Value>): Promise<Value> {
  let [longestWait, done] = [0, false];
  const began = performance.now();
  const working = work().finally(() => (done = true));
  while (!done) {
    longestWait = Math.max(longestWait, await move());
    await sleep(MOVE_EVERY_MS);
  }
  console.log(`| ${chore} | ${((performance.now() - began) / 1000).toFixed(1)} s | ${longestWait.toFixed(0)} ms |`);
  return working;
}

const teacher = await person("teacher");
const crowd: (typeof teacher)[] = [];
for (let count = 0; count < RULES.live.players; count++) crowd.push(await person(`pupil${count}`));

/** Without parsing it, which would hold up this process's own clock. */
async function download(path: string, method = "GET", body?: Blob): Promise<void> {
  const headers = {
    authorization: `Bearer ${teacher.token}`,
    "content-type": body?.type || "application/octet-stream",
  };
  const reply = await fetch(`${hall.url}/api/v1${path}`, { method, headers, body });
  if (!reply.ok) throw new Error(await reply.text());
  await reply.body?.pipeTo(new WritableStream());
}

const save = async (): Promise<string> =>
  (await teacher.api.call("POST /wordlists", { query: { name: "longest" }, file: longest })).id;

/** Only the first question is answered, so that nearly all go into every book. Returns the way to end it. */
async function playRound(bank: string): Promise<() => Promise<unknown>> {
  const questions = RULES.live.questions.max;
  const options = { challenge: "live", bank, form: "word_meaning", questions, seconds: 120, hostPlays: false };
  const { table } = await teacher.socket.request("table.create", { game: "quiz", options });
  async function sit(pupils: typeof crowd): Promise<void> {
    while (pupils.length)
      await Promise.all(
        pupils.splice(0, AT_ONCE).map(({ socket }) => socket.request("table.sit", { table: table.id })),
      );
  }
  await during(`${crowd.length - LATE} pupils sit down, ${AT_ONCE} at once`, () => sit(crowd.slice(LATE)));
  const { match } = await teacher.socket.request("table.start", { table: table.id });
  await teacher.socket.request("match.act", { match, action: { command: "next", step: 1 } });
  await during(`${LATE} more come late`, () => sit(crowd.slice(0, LATE)));
  await during(`all ${crowd.length} answer at once`, () =>
    Promise.all(crowd.map(({ socket }) => socket.request("match.act", { match, action: { prompt: 1, option: "a" } }))),
  );
  const step = Number((await teacher.socket.request("match.sync", { match })).view?.step);
  const next = (past: number): Promise<unknown> =>
    teacher.socket.request("match.act", { match, action: { command: "next", step: step + past } });
  for (let past = 0; past < 2 * questions - 2; past++) await next(past);
  return () => next(2 * questions - 2);
}

console.log("| Chore | Takes | A bystander's longest move |\n|---|---|---|");
await during("nothing", () => sleep(3000));
const id = await during("import 50,000 entries", save);
const params = { id };
await during("preview 50,000 skipped rows", () => download("/wordlists/preview", "POST", repeats));
await during("read the list", () => download(`/wordlists/${id}`));
await during("read it ten times at once", () =>
  Promise.all(crowd.slice(0, 10).map(() => download(`/wordlists/${id}`))),
);
await teacher.api.call("PATCH /wordlists/:id", { params, body: { shared: true } });
const practice = { game: "quiz", options: { challenge: "practice", bank: id, form: "word_meaning" } } as const;
await during("ten start a quiz on it", () =>
  Promise.all(crowd.slice(0, 10).map(({ socket }) => socket.request("match.start", practice))),
);
const end = await playRound(id);
await during("end a round with 20,000 misses, and open 200 books", async () => {
  await end();
  await Promise.all(crowd.map(({ api }) => api.call("GET /quiz/book", {})));
});
const { entries } = await teacher.api.call("GET /wordlists/:id", { params });
const reworded = JSON.stringify({ entries: entries.map((entry) => ({ ...entry, meaning: `${entry.meaning}了` })) });
await during("correct one row", () => {
  const changes = [{ op: "set", place: 1, entry: { word: "peach", meaning: "桃" } } as const];
  return teacher.api.call("PATCH /wordlists/:id/entries", { params, body: { version: 1, changes } });
});
const body = new Blob([reworded], { type: "application/json" });
await during("replace all 50,000 meanings", () => download(`/wordlists/${id}/entries`, "PUT", body));
await during("carry them into 20,000 cards, and open 200 books", () =>
  Promise.all(crowd.map(({ api }) => api.call("GET /quiz/book", {}))),
);
await during("delete the list", () => teacher.api.call("DELETE /wordlists/:id", { params }));
for (let held = 0; held < listLimits.entriesPerAccount; held += listLimits.entries) await save();
await during("export an account with 200,000 entries", () => download("/me/export"));
await during("delete that account", () => teacher.api.call("POST /me/deletion", { body: { password: PASSWORD } }));

for (const { socket } of [bystander, teacher, ...crowd]) socket.close();
await hall.stop();
storage.remove();
