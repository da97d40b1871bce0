import { Refusal } from "@taoyuan/protocol";
import type { Redis } from "ioredis";
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRedis } from "rate-limiter-flexible";

export interface RateLimit {
  /** Counts one use by `key`, or refuses. */
  spend(key: string): Promise<void>;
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
      async spend(key) {
        await limiter.consume(key).catch(() => Promise.reject(new Refusal("rate_limited")));
      },
      async forget(key) {
        await limiter.delete(key);
      },
    };
  }
}
