import { afterAll, afterEach, beforeAll } from "vitest";
import { openHall } from "../hall.ts";
import { readConfig } from "../platform/config.ts";
import { Crowd } from "./person.ts";
import { scratchStorage } from "./storage.ts";

export const TEST_SETTINGS = { PORT: "0", RATE_LIMIT: "off", BCRYPT_COST: "4", BOT_PACE: "0", LOG_LEVEL: "error" };

export class TestHall extends Crowd {
  /** The hall's own parts, for setting a scene and for looking behind it. */
  inside;

  constructor() {
    super(() => this.url);
  }

  get url() {
    return `http://127.0.0.1:${this.inside.port}`;
  }

  get db() {
    return this.inside.platform.db;
  }

  async open(settings) {
    this.inside = await openHall(readConfig(settings));
    this.settings = { ...settings, PORT: String(this.inside.port) };
  }

  /** Everyone reconnects by themselves. */
  async restart() {
    await this.inside.close();
    await this.open(this.settings);
  }

  async admin() {
    const person = await this.person();
    await this.db.user.update({ where: { id: person.id }, data: { admin: true } });
    return person;
  }
}

/** A real hall in this process, on a real database of its own, for the tests of one file. */
export function useHall(settings = {}) {
  const hall = new TestHall();
  let storage;
  beforeAll(async () => {
    storage = await scratchStorage();
    await hall.open({ ...TEST_SETTINGS, ...storage.settings, ...settings });
  });
  afterEach(() => hall.dismiss());
  afterAll(async () => {
    await hall.inside?.close();
    await storage?.remove();
  });
  return hall;
}
