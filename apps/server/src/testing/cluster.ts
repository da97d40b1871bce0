import pg from "pg";
import { onTestFinished } from "vitest";
import { findInitdb, findRedis } from "../../../../scripts/programs.mjs";
import { startPostgres, startRedis } from "../../../../scripts/services.mjs";
import { startBalancer } from "./balancer.ts";
import { Crowd } from "./person.ts";
import { HallProcess } from "./process.ts";

export const canCluster = Boolean(findInitdb() && findRedis());

/** Two nodes behind a balancer, on Postgres and Redis servers of their own, for the current test. */
export async function startCluster(bin, moreSettings = {}) {
  const [postgres, redis] = [await startPostgres(), await startRedis()];
  onTestFinished(async () => {
    postgres.remove();
    await redis.stop();
  });
  const settings = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, ...moreSettings };
  const nodes = await Promise.all([0, 1].map(() => HallProcess.start(settings, bin)));
  const serving = new Set(nodes);
  const balancer = await startBalancer(() => [...serving].map((node) => Number(node.settings.PORT)));
  const crowd = new Crowd(() => balancer.url);
  onTestFinished(() => crowd.dismiss());

  async function query(text, values) {
    const client = new pg.Client(postgres.url);
    await client.connect();
    return (await client.query(text, values).finally(() => client.end())).rows;
  }
  return { postgres, redis, nodes, serving, balancer, crowd, query };
}
