import { type ErrorBody, Refusal } from "@taoyuan/protocol";
import { newId } from "../ids.ts";
import type { Log } from "../log.ts";
import { asRefusal } from "../refusals.ts";
import type { Bus, Subscription } from "./bus.ts";

type Question = { replyTo: string; id: number; body: unknown };
type Answer = { id: number; value?: unknown; error?: ErrorBody };

const PATIENCE_MS = 1500;

/** Questions and answers between nodes. One that gets no answer in time is refused as `unavailable`. */
export class Calls {
  readonly #bus: Bus;
  readonly #log: Log;
  readonly #inbox = `answers:${newId()}`;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #lastId = 0;

  constructor(bus: Bus, log: Log) {
    this.#bus = bus;
    this.#log = log;
    bus.subscribe<Answer>(this.#inbox, (answer) => this.#waiting.get(answer.id)?.(answer));
  }

  ask<Value>(topic: string, body: unknown): Promise<Value> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      const settle = ({ value, error }: Answer): void => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        if (error) reject(Refusal.from(error));
        else resolve(value as Value);
      };
      const timer = setTimeout(() => settle({ id, error: new Refusal("unavailable").toJSON() }), PATIENCE_MS);
      this.#waiting.set(id, settle);
      this.#bus.publish(topic, { replyTo: this.#inbox, id, body } satisfies Question);
    });
  }

  answer<Body>(topic: string, respond: (body: Body) => Promise<unknown>): Subscription {
    return this.#bus.subscribe<Question>(topic, ({ replyTo, id, body }) => {
      respond(body as Body).then(
        (value) => this.#bus.publish(replyTo, { id, value }),
        (error) => this.#bus.publish(replyTo, { id, error: asRefusal(error, this.#log).toJSON() }),
      );
    });
  }
}
