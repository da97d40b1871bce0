// docker-compose.yml as Compose reads it, and its proxy's own command and Caddyfile before two real nodes.
import { execFile, spawn } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { findProgram } from "../../../../scripts/programs.mjs";
import { freePort } from "../../../../scripts/services.mjs";
import { root } from "../platform/installation.ts";
import { canCluster, startCluster } from "../testing/cluster.ts";
import { play, startDuel } from "../testing/duel.ts";
import { Crowd, until } from "../testing/person.ts";
import { scratchFolder } from "../testing/storage.ts";

const run = promisify(execFile);
const compose = findProgram(["docker-compose"]);

function scratch() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

/** The services, once `.env.example` has been copied to `.env` and these are filled in. The shell gives nothing. */
async function servicesWith(settings) {
  const folder = scratch();
  cpSync(join(root, "docker-compose.yml"), join(folder, "docker-compose.yml"));
  const example = readFileSync(join(root, ".env.example"), "utf8");
  const fill = (line, name) => (name in settings ? `${name}=${settings[name]}` : line);
  writeFileSync(join(folder, ".env"), example.replace(/^(?:# )?(\w+)=.*$/gm, fill));
  const { stdout } = await run(compose, ["config", "--format", "json"], { cwd: folder, env: { HOME: folder } });
  return JSON.parse(stdout).services;
}

/** The proxy's command and environment, with the clone's folder where the container has it mounted. */
function outsideContainer({ command, environment, volumes }) {
  const { source, target } = volumes.find(({ type }) => type === "bind");
  const folder = join(root, source.split("/").at(-1));
  const home = scratch();
  const env = { PATH: process.env.PATH, HOME: home, ...environment };
  return { words: command.map((word) => word.replace(target, folder)), env, home };
}

describe.runIf(compose && findProgram(["caddy"]))("the compose file", () => {
  const POSTGRES_PASSWORD = "chosen";

  /** What Caddy makes of its Caddyfile. It starts nothing. */
  async function adapt(proxy) {
    const { words, env } = outsideContainer(proxy);
    const [program, ...args] = words.map((word) => (word === "run" ? "adapt" : word));
    return Object.values(JSON.parse((await run(program, args, { env })).stdout).apps.http.servers);
  }

  test("has no password of its own", async () => {
    await expect(servicesWith({ PUBLIC_URL: "https://hall.example.org" })).rejects.toThrow("POSTGRES_PASSWORD");
  });

  test.each([
    [{ PUBLIC_URL: "https://hall.example.org" }, 443],
    [{ PUBLIC_URL: "https://hall.example.org:8443/", HTTPS_PORT: 8443 }, 8443],
    [{ PUBLIC_URL: "http://192.168.1.23" }, 80],
    [{ PUBLIC_URL: "http://192.168.1.23:8080", HTTP_PORT: 8080 }, 8080],
  ])("with %j, has Caddy serve every path on a published port", async (settings, port) => {
    const { proxy } = await servicesWith({ POSTGRES_PASSWORD, ...settings });
    const [{ listen, routes }] = await adapt(proxy);
    expect(listen).toEqual([`:${port}`]);
    expect(routes[0].match).toEqual([{ host: [new URL(settings.PUBLIC_URL).hostname] }]);
    expect(proxy.ports).toContainEqual(expect.objectContaining({ target: port, published: String(port) }));
  });

  test("names the setting that a port in PUBLIC_URL needs", async () => {
    const { proxy } = await servicesWith({ POSTGRES_PASSWORD, PUBLIC_URL: "https://hall.example.org:8443" });
    await expect(adapt(proxy)).rejects.toThrow("Put HTTPS_PORT=8443 in .env.");
  });

  test.runIf(canCluster)("has a proxy through which a duel outlasts either node", async () => {
    const port = await freePort();
    const PUBLIC_URL = `http://127.0.0.1:${port}`;
    const { proxy, hall1 } = await servicesWith({ POSTGRES_PASSWORD, PUBLIC_URL, HTTP_PORT: port });
    const { nodes } = await startCluster(undefined, { TRUST_PROXY: hall1.environment.TRUST_PROXY });

    const { words, env, home } = outsideContainer(proxy);
    const onLoopback = join(home, "Caddyfile");
    writeFileSync(onLoopback, `{\n\tadmin off\n\tdefault_bind 127.0.0.1\n}\nimport "${words.pop()}"\n`);
    const NODES = nodes.map(({ url }) => new URL(url).host).join(" ");
    const caddy = spawn(words[0], [...words.slice(1), onLoopback], { env: { ...env, NODES }, stdio: "ignore" });
    onTestFinished(() => caddy.kill("SIGKILL"));
    await until(() =>
      fetch(`${PUBLIC_URL}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      ),
    );

    const crowd = new Crowd(() => PUBLIC_URL);
    onTestFinished(() => crowd.dismiss());
    const pair = await crowd.people(2);
    const file = new Blob([`peach,桃\n${" ".repeat(2 ** 21)}\nplum,李\n`]);
    expect((await pair[0].call("POST /wordlists", { query: { name: "fruit.csv" }, file })).size).toBe(2);
    const { match } = await startDuel(pair);
    for (const node of nodes) {
      await node.stop("SIGTERM");
      let moves = 0;
      await play(pair, match, { moves: 2, onAck: () => moves++ });
      expect(moves).toBe(2);
      if (node === nodes[0]) await node.launch();
    }
  });
});
