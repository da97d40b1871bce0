// The embedded database admits one process, so a shell command asks the running hall to do its errand. The hall listens
// for that on a loopback port of its own, and only someone who can read DATA_DIR learns the port and the key.
import { timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { newSecret } from "../platform/ids.ts";
import { StartupError } from "../platform/startup-error.ts";
import { Errand } from "./errands.ts";

const Door = z.object({ port: z.int(), key: z.string() });
const Answer = z.object({ done: z.boolean(), line: z.string() });

const doorFile = (dataDir: string): string => join(dataDir, "running.json");

/** Returns the function that closes it. */
export async function openSideDoor(dataDir: string, run: (errand: Errand) => Promise<string>): Promise<() => void> {
  const key = newSecret();
  const server = createServer(async (request, response) => {
    const given = Buffer.from(request.headers.authorization ?? "");
    if (given.length !== key.length || !timingSafeEqual(given, Buffer.from(key))) return response.writeHead(401).end();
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

/** Returns the line to print, or null if no hall runs on this folder. */
export async function knock(dataDir: string, errand: Errand): Promise<string | null> {
  let answer: z.infer<typeof Answer>;
  try {
    const { port, key } = Door.parse(JSON.parse(readFileSync(doorFile(dataDir), "utf8")));
    const request = { method: "POST", headers: { authorization: key }, body: JSON.stringify(errand) };
    answer = Answer.parse(await (await fetch(`http://127.0.0.1:${port}`, request)).json());
  } catch {
    return null; // no file, or one that a killed hall left
  }
  if (!answer.done) throw new StartupError(answer.line);
  return answer.line;
}
