import { Refusal } from "@taoyuan/protocol";
import type { Redis } from "ioredis";
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRedis } from "rate-limiter-flexible";

export interface RateLimit {
  /** Counts so many uses by `key`, or refuses. */
  spend(key: string, uses?: number): Promise<void>;
  forget(key: string): Promise<void>;
}

const unlimited: RateLimit = { async spend() {}, async forget() {} };

/** Makes limits on how often something is done. With Redis, all nodes count together. */
export class RateLimits {
  readonly enabled: boolean;
  readonly #redis: Redis | undefined;

  constructor(enabled: boolean, redis?: Redis) {
    this.enabled = enabled;
    this.#redis = redis;
  }

  define(name: string, { times, seconds }: { times: number; seconds: number }): RateLimit {
    if (!this.enabled) return unlimited;
    const rule = { keyPrefix: `rate:${name}`, points: times, duration: seconds };
    const inMemory = new RateLimiterMemory(rule);
    const limiter: RateLimiterAbstract = this.#redis
      ? new RateLimiterRedis({ ...rule, storeClient: this.#redis, insuranceLimiter: inMemory })
      : inMemory;
    return {
      async spend(key, uses = 1) {
        await limiter.consume(key, uses).catch(async () => {
          // Or one request that is too large would shut out the small ones that still fit.
          if (uses > 1) await limiter.reward(key, uses - 1);
          throw new Refusal("rate_limited");
        });
      },
      async forget(key) {
        await limiter.delete(key);
      },
    };
  }
}
