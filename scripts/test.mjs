import { findChromium, findFirefox, findInitdb, findRedis, findWebKit } from "./programs.mjs";
import { startPostgres } from "./services.mjs";
import { runPackage } from "./spawn.mjs";

const vitest = (args, env) => runPackage("vitest", "vitest", ["run", ...args], env);

/** Apart from the rest, which runs them on the embedded database, since it takes minutes more. */
async function testOnPostgres() {
  if (!findInitdb()) {
    console.error("The server's tests on Postgres need initdb, which was not found.");
    process.exit(1);
  }
  const server = await startPostgres();
  vitest(["--project", "server"], { TEST_DATABASE_URL: server.url });
  server.remove();
}

/** Runs every test that this machine can. With arguments, it runs only the Vitest files that they name. */
export async function test(filters) {
  if (filters.join() === "--postgres") return testOnPostgres();
  if (filters.length) return vitest(filters);

  const [postgres, redis, chromium] = [findInitdb(), findRedis(), findChromium()];
  const skipped = [
    !postgres && "the tests on a Postgres server, since initdb was not found",
    !(postgres && redis) && "the tests of several nodes, which need initdb and redis-server or valkey-server",
    !chromium && "the browser tests, since neither Chromium nor Chrome was found (CHROMIUM can name one)",
    !findWebKit() && "the test in WebKit, which needs WebKitWebDriver and Xvfb",
    !findFirefox() && "the test in Firefox, which needs Firefox and geckodriver",
  ].filter(Boolean);
  if (process.env.CI && skipped.length) {
    console.error(`CI may skip nothing, and would skip ${skipped.join("; ")}.`);
    process.exit(1);
  }

  vitest([]);
  if (chromium) runPackage("@playwright/test", "playwright", ["test", "--config", "e2e"], { CHROMIUM: chromium });
  for (const tests of skipped) console.error(`Skipped ${tests}.`);
}
