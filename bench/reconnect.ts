// The longest that a bystander's move waits while a class reconnects late in a round: npm run bench reconnect [postgres]
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { Api, Connection } from "../packages/client/src/index.ts";
import { gather, round } from "./load/drive.ts";
import { connectPlayer, newStorage, startHall } from "./load/hall.ts";

const PUPILS = 60;
const QUESTIONS = 99;
/** Longer than the hall keeps the rows of an earlier sync. */
const COOLING_MS = 11_000;

const storage = await newStorage(process.argv[2] === "postgres" ? "postgres" : "embedded");
const hall = await startHall(storage);
const { url } = hall;

const [teacher, bystander] = [await connectPlayer(url), await connectPlayer(url)];
const options = { challenge: "live", bank: "tang", form: "verse", questions: 100, seconds: 120, hostPlays: false };
const table = (await teacher.request("table.create", { game: "quiz", options })).table.id;
const pupils = await gather(PUPILS, async (index) => {
  const { token } = await new Api(url).call("POST /auth/guest", { body: { name: `pupil${index}` } });
  const connection = new Connection({ url, token, WebSocket });
  await connection.request("table.sit", { table });
  return { token, connection };
});
const { match } = await teacher.request("table.start", { table });
let seq = 0;
for (let prompt = 1; prompt <= QUESTIONS; prompt++) {
  ({ seq } = await teacher.request("match.act", { match, action: { command: "next", step: 2 * prompt - 1 } }));
  const action = { prompt, option: "a" };
  if (prompt < QUESTIONS)
    await Promise.all(pupils.map(({ connection }) => connection.request("match.act", { match, action })));
}
({ seq } = await teacher.request("match.act", { match, action: { command: "pause" } }));
for (const { connection } of pupils) connection.close();

/** Returns the size of the reply. It isn't parsed, or this process would hold up the bystander itself. */
async function reconnect(token: string, since: number): Promise<number> {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/v1/ws`);
  await once(socket, "open");
  socket.send(JSON.stringify({ id: 1, type: "hello", token }));
  socket.send(JSON.stringify({ id: 2, type: "match.sync", match, since }));
  const reply = await new Promise<Buffer>((resolve) =>
    socket.on("message", (frame: Buffer) => frame.toString("utf8", 0, 7) === '{"re":2' && resolve(frame)),
  );
  socket.close();
  if (!reply.toString("utf8", 0, 20).includes('"ok":true')) throw new Error(String(reply));
  return reply.length;
}

async function measure(work: () => Promise<number[]>): Promise<Record<string, number>> {
  await sleep(COOLING_MS);
  const board = await bystander.request("match.start", { game: "minesweeper", options: { width: 50, height: 50 } });
  const began = performance.now();
  let [done, longest] = [false, 0];
  const sizes = work().finally(() => (done = true));
  for (let n = 0; !done; n++) {
    const sent = performance.now();
    await bystander.request("match.act", { ...board, action: { n, type: "flag", x: 0, y: 0, on: n % 2 === 0 } });
    longest = Math.max(longest, performance.now() - sent);
  }
  const took = performance.now() - began;
  return {
    "longest wait, ms": round(longest),
    "all done, ms": round(took),
    "a reply, KB": round(Math.max(0, ...(await sizes)) / 1000),
  };
}

const everyone = (since: number) => () => Promise.all(pupils.map(({ token }) => reconnect(token, since)));
const figures = {
  "nobody reconnects": await measure(() => sleep(1000, [])),
  "up to date": await measure(everyone(seq)),
  "without since": await measure(everyone(0)),
  "after the end": await teacher.request("match.resign", { match }).then(() => measure(everyone(0))),
};
console.log(`${PUPILS} pupils at question ${QUESTIONS}, with ${seq} rows in the journal`);
console.table(figures);
await hall.stop();
storage.remove();
process.exit(0);
