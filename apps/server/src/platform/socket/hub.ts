import { type Push, Refusal } from "@taoyuan/protocol";
import type { Bus, Subscription } from "../bus/bus.ts";
import type { Presence } from "../presence.ts";
import type { Client } from "./client.ts";
import { type Envelope, Followers } from "./followers.ts";

export const EVERYONE = "everyone";
export const LOBBY = "lobby";
export const tableTopic = (tableId: string): string => `table:${tableId}`;
const userTopic = (userId: string): string => `user:${userId}`;

/** Every watcher of a table but those in `keep` gets the frame, and nothing after it. */
type Dismissal = { frame: string; keep: string[] };

const SOCKETS_FOR_EACH_USER = 20;

/** Gets pushes to the sockets that follow a topic, on whichever node they are. */
export class Hub {
  readonly #bus: Bus;
  readonly #presence: Presence;
  readonly #limited: boolean;
  readonly #topics = new Map<string, { followers: Followers; subscription: Subscription }>();

  constructor(bus: Bus, presence: Presence, limited: boolean) {
    this.#bus = bus;
    this.#presence = presence;
    this.#limited = limited;
  }

  /** `except` lists users who must not get it. */
  push(topic: string, push: Push, except?: string[]): void {
    if (this.#bus.mayHear(topic)) this.#bus.publish(topic, { frame: JSON.stringify(push), except } satisfies Envelope);
  }

  /** For what every node works out for itself. Resolves when it has gone out to all. */
  async pushHere(topic: string, push: Push): Promise<void> {
    await this.#topics.get(topic)?.followers.deliver({ frame: JSON.stringify(push) });
  }

  toUser(userId: string, push: Push): void {
    this.push(userTopic(userId), push);
  }

  toUsers(userIds: string[], push: Push): void {
    const topics = userIds.map(userTopic).filter((topic) => this.#bus.mayHear(topic));
    const frame = topics.length ? JSON.stringify(push) : "";
    for (const topic of topics) this.#bus.publish(topic, { frame } satisfies Envelope);
  }

  /** Closes all of the user's sockets, or those of one login. */
  disconnect(userId: string, code: number, login?: string): void {
    this.#bus.publish(userTopic(userId), { close: code, login } satisfies Envelope);
  }

  /** To all who watch the table but the users in `keep`, it closes. */
  dismissWatchers(table: string, keep: string[]): void {
    const frame = JSON.stringify({ type: "table.closed", table } satisfies Push);
    this.#bus.publish(tableTopic(table), { frame, keep } satisfies Dismissal);
  }

  #dismiss(topic: string, { frame, keep }: Dismissal): void {
    for (const client of this.#topics.get(topic)?.followers.clients ?? []) {
      if (client.userId && keep.includes(client.userId)) continue;
      client.watching = null;
      this.unfollow(client, topic);
      client.send(frame);
    }
  }

  /** Leaves a socket with only the news that is for anyone. */
  blindfold(client: Client): void {
    client.watching = null;
    for (const topic of client.topics) if (topic !== EVERYONE) this.unfollow(client, topic);
  }

  blindfoldVisitors(): void {
    for (const client of this.#topics.get(EVERYONE)?.followers.clients ?? [])
      if (!client.userId) this.blindfold(client);
  }

  mayHear(topic: string): boolean {
    return this.#bus.mayHear(topic);
  }

  followersHere(topic: string): number {
    return this.#topics.get(topic)?.followers.clients.size ?? 0;
  }

  hasSocketOf(userId: string): boolean {
    return this.followersHere(userTopic(userId)) > 0;
  }

  async follow(client: Client, topic: string): Promise<void> {
    if (!client.isOpen) return;
    let entry = this.#topics.get(topic);
    if (!entry) {
      const followers = new Followers();
      entry = {
        followers,
        subscription: this.#bus.subscribe<Envelope | Dismissal>(topic, (sent) =>
          "keep" in sent ? this.#dismiss(topic, sent) : followers.deliver(sent),
        ),
      };
      this.#topics.set(topic, entry);
    }
    entry.followers.clients.add(client);
    client.topics.add(topic);
    await entry.subscription.ready;
  }

  unfollow(client: Client, topic: string): void {
    const entry = this.#topics.get(topic);
    client.topics.delete(topic);
    if (!entry?.followers.clients.delete(client) || entry.followers.clients.size) return;
    entry.subscription.stop();
    this.#topics.delete(topic);
  }

  /** Makes the socket the user's own, or a visitor's for null. */
  async identify(client: Client, userId: string | null): Promise<void> {
    const former = client.userId;
    if (former === userId) return;
    if (former) {
      client.userId = null;
      this.unfollow(client, userTopic(former));
      if (!this.followersHere(userTopic(former))) this.#presence.report(former, false);
    }
    if (!userId || !client.isOpen) return;
    const others = this.followersHere(userTopic(userId));
    if (this.#limited && others >= SOCKETS_FOR_EACH_USER) {
      throw new Refusal("limit_reached", `an account may have ${SOCKETS_FOR_EACH_USER} sockets open`);
    }
    client.userId = userId;
    const following = this.follow(client, userTopic(userId));
    if (!others) this.#presence.report(userId, true);
    await following;
  }

  forget(client: Client): void {
    void this.identify(client, null);
    for (const topic of client.topics) this.unfollow(client, topic);
  }
}
