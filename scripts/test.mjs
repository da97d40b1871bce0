import { findChromium, findFirefox, findInitdb, findProgram, findRedis, findWebKit } from "./programs.mjs";
import { startPostgres } from "./services.mjs";
import { runPackage } from "./spawn.mjs";

const vitest = (args, env) => runPackage("vitest", "vitest", ["run", ...args], { env });

const playwright = (project, chromium) =>
  runPackage("@playwright/test", "playwright", ["test", "--config", "e2e", "--project", project], {
    env: { CHROMIUM: chromium },
  });

/** Each part is `[whether this machine can run it, what it is and needs, how to run it]`. */
async function runParts(parts) {
  const skipped = parts.flatMap(([can, what]) => (can ? [] : what));
  if (process.env.CI && skipped.length) {
    console.error(`CI may skip nothing, and would skip ${skipped.join("; ")}.`);
    process.exit(1);
  }
  for (const [can, , run] of parts) if (can) await run?.();
  for (const what of skipped) console.error(`Skipped ${what}.`);
}

async function testOnPostgres() {
  const server = await startPostgres();
  vitest(["--project", "server"], { TEST_DATABASE_URL: server.url });
  server.remove();
}

/** The hall with other programs: database servers, several nodes, an installed package, outside packs and other browsers. */
function testSystems() {
  const [postgres, redis, chromium] = [findInitdb(), findRedis(), findChromium()];
  return runParts([
    [postgres, "the tests on a Postgres server, since initdb was not found", testOnPostgres],
    [true, "", () => vitest(["--project", "system"])],
    [postgres && redis, "the tests of several nodes, which need initdb and redis-server or valkey-server"],
    [
      findProgram(["caddy"]) && findProgram(["docker-compose"]),
      "the tests of the compose file, which need caddy and docker-compose",
    ],
    [findProgram(["openssl"]), "the tests of DATABASE_URL, which need openssl"],
    [chromium, "the longer browser tests, which need Chromium or Chrome", () => playwright("systems", chromium)],
    [findWebKit(), "the test in WebKit, which needs WebKitWebDriver and Xvfb"],
    [findFirefox(), "the test in Firefox, which needs Firefox and geckodriver"],
  ]);
}

/** With arguments, it runs only the Vitest files that they name. */
export function test(filters) {
  if (filters.join() === "--systems") return testSystems();
  if (filters.length) return vitest(filters);
  const chromium = findChromium();
  const noBrowser = "the browser tests, since neither Chromium nor Chrome was found (CHROMIUM can name one)";
  return runParts([
    [true, "", () => vitest(["--project", "!system"])],
    [chromium, noBrowser, () => playwright("chromium", chromium)],
  ]);
}
