import { Redis } from "ioredis";
import { newId } from "../ids.ts";
import type { Log } from "../log.ts";
import { StartupError } from "../startup-error.ts";
import { type Bus, LocalBus, type Subscription } from "./bus.ts";

const ignore = (): void => {};

async function dial(url: string, keyPrefix: string, log: Log): Promise<Redis> {
  const redis = new Redis(url, {
    keyPrefix,
    lazyConnect: true,
    // A message that can't go now would be stale later. Those who missed it sync instead.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    commandTimeout: 1000,
    retryStrategy: () => 500,
  });
  let cause = "no answer";
  redis.on("error", (error: NodeJS.ErrnoException) => {
    cause = error.message || String(error.code);
  });
  await redis.connect().catch(() => {
    redis.disconnect();
    throw new StartupError(`Redis at ${new URL(url).host} can't be reached: ${cause}.`);
  });
  redis.on("ready", () => log.warn({ cause }, "Redis is back"));
  return redis;
}

/** The bus of several nodes, on Redis or Valkey. This node's own listeners hear at once, and even while it is down. */
export class RedisBus implements Bus {
  readonly clustered = true;
  /** Also for counting rates. */
  readonly redis: Redis;
  readonly #subscriber: Redis;
  readonly #prefix: string;
  readonly #local = new LocalBus();
  readonly #origin = newId();
  readonly #gapListeners: (() => void)[] = [];

  private constructor(redis: Redis, subscriber: Redis, prefix: string, log: Log) {
    this.#prefix = prefix;
    this.redis = redis;
    this.#subscriber = subscriber;
    subscriber.on("message", (channel: string, text: string) => {
      if (text.startsWith(this.#origin)) return;
      try {
        this.#local.publish(channel.slice(this.#prefix.length), JSON.parse(text.slice(this.#origin.length)));
      } catch (err) {
        log.error({ err, channel }, "a message from the bus could not be handled");
      }
    });
    for (const connection of [redis, subscriber]) connection.on("ready", () => this.#resume());
  }

  /** Every channel and key is named for `hall`, since Redis shares channels even between its numbered databases. */
  static async connect(url: string, hall: string, log: Log): Promise<RedisBus> {
    const prefix = `taoyuan:${hall}:`;
    return new RedisBus(await dial(url, prefix, log), await dial(url, prefix, log), prefix, log);
  }

  publish(topic: string, message: unknown): void {
    this.redis.publish(this.#prefix + topic, this.#origin + JSON.stringify(message)).catch(ignore);
    this.#local.publish(topic, message);
  }

  subscribe<Message>(topic: string, listener: (message: Message) => void): Subscription {
    const local = this.#local.subscribe(topic, listener);
    const stop = (): void => {
      local.stop();
      if (!this.#local.mayHear(topic)) this.#subscriber.unsubscribe(this.#prefix + topic).catch(ignore);
    };
    return { ready: this.#subscriber.subscribe(this.#prefix + topic).then(ignore, ignore), stop };
  }

  mayHear(): boolean {
    return true;
  }

  onGap(listener: () => void): void {
    this.#gapListeners.push(listener);
  }

  isUp(): boolean {
    return this.redis.status === "ready" && this.#subscriber.status === "ready";
  }

  async close(): Promise<void> {
    this.#subscriber.disconnect();
    await this.redis.quit().catch(() => this.redis.disconnect());
  }

  async #resume(): Promise<void> {
    if (!this.isUp()) return;
    const channels = this.#local.topics().map((topic) => this.#prefix + topic);
    try {
      if (channels.length) await this.#subscriber.subscribe(...channels);
    } catch {
      return this.#subscriber.disconnect(true);
    }
    for (const listener of this.#gapListeners) listener();
  }
}
