// The embedded database admits one process, so a shell command asks the running hall to do its errand. The hall listens
// for that on a loopback port of its own, and only someone who can read DATA_DIR learns the port and the key.
import { timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { newSecret } from "@taoyuan/server/platform/ids";
import { StartupError } from "@taoyuan/server/platform/startup-error";
import { z } from "zod";
import { Errand } from "./errand.ts";

const Door = z.object({ port: z.int(), key: z.string() });
const Answer = z.object({ done: z.boolean(), line: z.string() });

export class HallStopped extends StartupError {}

const doorFile = (dataDir: string): string => join(dataDir, "running.json");

/** Returns the function that closes it. */
export async function openSideDoor(dataDir: string, run: (errand: Errand) => Promise<string>): Promise<() => void> {
  const key = newSecret();
  const server = createServer(async (request, response) => {
    const given = Buffer.from(request.headers.authorization ?? "");
    if (given.length !== key.length || !timingSafeEqual(given, Buffer.from(key))) return response.writeHead(401).end();
    response.writeHead(200).flushHeaders();
    const answer = await json(request)
      .then((body) => run(Errand.parse(body)))
      .then(
        (line) => ({ done: true, line }),
        (error: Error) => ({ done: false, line: error.message }),
      );
    return response.end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(doorFile(dataDir), JSON.stringify({ port: (server.address() as AddressInfo).port, key }), {
    mode: 0o600,
  });
  return () => {
    rmSync(doorFile(dataDir), { force: true });
    server.close();
  };
}

/** Not by `fetch`, which gives up after five minutes: a large hall's backup takes longer. */
async function ask(dataDir: string, errand: Errand): Promise<IncomingMessage> {
  const { port, key } = Door.parse(JSON.parse(readFileSync(doorFile(dataDir), "utf8")));
  const sent = request({ host: "127.0.0.1", port, method: "POST", agent: false, headers: { authorization: key } });
  const [response] = await once(sent.end(JSON.stringify(errand)), "response");
  return response;
}

/** Returns the line to print, or null if no hall runs on this folder. */
export async function knock(dataDir: string, errand: Errand): Promise<string | null> {
  const response = await ask(dataDir, errand).catch(() => null);
  if (response?.statusCode !== 200) {
    response?.destroy();
    return null; // no file, or one that a killed hall left
  }
  const { data: answer } = Answer.safeParse(await json(response).catch(() => null));
  if (!answer) throw new HallStopped("The hall stopped before it had finished. Try again.");
  if (!answer.done) throw new StartupError(answer.line);
  return answer.line;
}
