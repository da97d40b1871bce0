export interface Subscription {
  /** Settles once messages from other nodes flow, or after a short wait if the bus is down. */
  ready: Promise<void>;
  stop(): void;
}

/** Carries JSON messages to every node that subscribes to their topic, this one included. It may drop some. */
export interface Bus {
  readonly clustered: boolean;
  publish(topic: string, message: unknown): void;
  subscribe<Message>(topic: string, listener: (message: Message) => void): Subscription;
  /** False only if nobody listens, so the message need not be made. */
  mayHear(topic: string): boolean;
  /** Hears that the bus is back after a time in which messages were lost. */
  onGap(listener: () => void): void;
  isUp(): boolean;
  close(): Promise<void>;
}

type Listener = (message: never) => void;

/** The bus of a single node. It delivers at once and loses nothing. */
export class LocalBus implements Bus {
  readonly clustered: boolean = false;
  readonly #listeners = new Map<string, Set<Listener>>();

  publish(topic: string, message: unknown): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener(message as never);
  }

  subscribe<Message>(topic: string, listener: (message: Message) => void): Subscription {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    const stop = (): void => {
      if (listeners.delete(listener) && !listeners.size) this.#listeners.delete(topic);
    };
    return { ready: Promise.resolve(), stop };
  }

  mayHear(topic: string): boolean {
    return this.#listeners.has(topic);
  }

  topics(): string[] {
    return [...this.#listeners.keys()];
  }

  onGap(): void {}

  isUp(): boolean {
    return true;
  }

  async close(): Promise<void> {}
}
