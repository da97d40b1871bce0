import { findChromium, findInitdb, findRedis } from "./programs.mjs";
import { startPostgres } from "./services.mjs";
import { runPackage } from "./spawn.mjs";

const vitest = (args, env) => runPackage("vitest", "vitest", ["run", ...args], env);

/** Runs every test that this machine can. With arguments, it runs only the Vitest files that they name. */
export async function test(filters) {
  if (filters.length) return vitest(filters);

  const [postgres, redis, chromium] = [findInitdb(), findRedis(), findChromium()];
  const skipped = [
    !postgres && "the tests on a Postgres server, since initdb was not found",
    !(postgres && redis) && "the tests of several nodes, which need initdb and redis-server or valkey-server",
    !chromium && "the browser tests, since neither Chromium nor Chrome was found (CHROMIUM can name one)",
  ].filter(Boolean);
  if (process.env.CI && skipped.length) {
    console.error(`CI may skip nothing, and would skip ${skipped.join("; ")}.`);
    process.exit(1);
  }

  vitest([]);
  if (postgres) {
    console.error("\nThe server's tests again, on a Postgres server");
    const server = await startPostgres();
    vitest(["--project", "server"], { TEST_DATABASE_URL: server.url });
    server.remove();
  }
  if (chromium) runPackage("@playwright/test", "playwright", ["test", "--config", "e2e"], { CHROMIUM: chromium });
  for (const tests of skipped) console.error(`Skipped ${tests}.`);
}
