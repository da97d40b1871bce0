import type { RateLimit, RateLimits } from "../platform/rate-limits.ts";

/** How fast one address may make accounts, one by one or by a roster. */
export class SignUps {
  readonly #limits: RateLimit[];

  constructor(rates: RateLimits) {
    // The largest class behind one address signs up, with second tries, within a minute.
    this.#limits = [
      rates.define("sign-up", { times: 300, seconds: 60 }),
      rates.define("sign-up-hour", { times: 1000, seconds: 3600 }),
    ];
  }

  async count(address: string, accounts = 1): Promise<void> {
    for (const limit of this.#limits) await limit.spend(address, accounts);
  }
}
