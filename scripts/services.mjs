// Throwaway Postgres and Redis servers on loopback, for tests and benchmarks.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findInitdb, findRedis } from "./programs.mjs";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Postgres refuses to run as root. */
function postgresUser() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "postgres"])));
  return { uid, gid };
}

/** `stop` is a crash, and `start` recovers from it. It is removed when this process exits, if not before. */
export async function startPostgres() {
  const programs = dirname(findInitdb());
  const folder = mkdtempSync(join(tmpdir(), "taoyuan-postgres-"));
  const user = postgresUser();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const call = (program, ...args) =>
    execFileSync(join(programs, program), ["-D", folder, ...args], { ...user, cwd: folder, stdio: "ignore" });
  const port = await freePort();
  // Its zone is not UTC, so that a query which relies on the server's own shows up.
  const flags = `-h 127.0.0.1 -p ${port} -c unix_socket_directories= -c max_connections=300 -c timezone=Asia/Shanghai`;
  let running = false;
  const server = {
    url: `postgresql://taoyuan@127.0.0.1:${port}/postgres`,
    folder,
    start() {
      call("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", flags);
      running = true;
    },
    stop() {
      if (running) call("pg_ctl", "stop", "-m", "immediate");
      running = false;
    },
    remove() {
      server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  process.once("exit", server.remove);
  call("initdb", "-U", "taoyuan", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  server.start();
  return server;
}

export async function startRedis() {
  const port = await freePort();
  let child;
  const server = {
    url: `redis://127.0.0.1:${port}`,
    get pid() {
      return child.pid;
    },
    start() {
      child = spawn(findRedis(), ["--bind", "127.0.0.1", "--port", String(port), "--save", ""], { cwd: tmpdir() });
      return new Promise((resolve, reject) => {
        child.stdout.on("data", (chunk) => String(chunk).includes("Ready to accept") && resolve());
        child.once("exit", () => reject(new Error("Redis did not start")));
      });
    },
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  process.once("exit", () => child.kill("SIGKILL"));
  await server.start();
  return server;
}
