import { type GameId, HallSettings, HallStatus, Refusal, visitorsMayLook } from "@taoyuan/protocol";
import pLimit from "p-limit";
import type { Platform } from "../platform/platform.ts";
import { EVERYONE } from "../platform/socket/hub.ts";
import { holdsAny } from "./blocked-words.ts";

const TOPIC = "switches";
const PREFIX = "hall.";
/** In case the bus lost the news of a change. */
const RELOAD_EVERY_MS = 15_000;

const DEFAULTS: HallSettings = {
  service: "open",
  registration: "open",
  invitationCode: "",
  guests: true,
  visitors: "auto",
  chat: true,
  directMessages: true,
  gamesOff: [],
  announcement: "",
  blockedWords: [],
};

/** What the host has switched on and off. Every node keeps a copy, so checking costs nothing. */
export class Switches {
  settings = DEFAULTS;
  readonly #platform: Platform;
  readonly #listeners: ((settings: HallSettings) => void)[] = [];
  /** Readings go one by one, so that an older one can't overwrite a newer. */
  readonly #inTurn = pLimit(1);

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  get status(): HallStatus {
    return HallStatus.parse(this.settings);
  }

  get admitsVisitors(): boolean {
    return visitorsMayLook(this.settings);
  }

  async open(): Promise<void> {
    const { bus, chores } = this.#platform;
    await bus.subscribe(TOPIC, () => chores.run("reload switches", () => this.#reload())).ready;
    if (bus.clustered) chores.every(RELOAD_EVERY_MS, "reload switches", () => this.#reload());
    await this.#reload();
  }

  onChange(listener: (settings: HallSettings) => void): void {
    this.#listeners.push(listener);
  }

  async change(changes: Partial<HallSettings>): Promise<HallSettings> {
    const { db, bus } = this.#platform;
    const { registration, invitationCode } = { ...this.settings, ...changes };
    if (registration === "invitation" && !invitationCode) {
      throw new Refusal("invalid_request", { zh: "请先填写邀请码", en: "Set an invitation code first" });
    }
    await db.$transaction(async (tx) => {
      for (const [name, value] of Object.entries(changes)) {
        await tx.setting.upsert({
          where: { key: PREFIX + name },
          create: { key: PREFIX + name, value },
          update: { value },
        });
      }
    });
    await this.#reload();
    bus.publish(TOPIC, null);
    return this.settings;
  }

  takesNewGames(game: GameId): boolean {
    return this.settings.service === "open" && !this.settings.gamesOff.includes(game);
  }

  requireNewGames(game: GameId): void {
    if (!this.takesNewGames(game))
      throw new Refusal(this.settings.service === "open" ? "switched_off" : "no_new_games");
  }

  isDecent(text: string): boolean {
    return !holdsAny(text, this.settings.blockedWords);
  }

  requireDecent(text: string): void {
    if (!this.isDecent(text)) throw new Refusal("blocked_word");
  }

  #reload(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  async #read(): Promise<void> {
    const rows = await this.#platform.db.setting.findMany({ where: { key: { startsWith: PREFIX } } });
    const stored = Object.fromEntries(rows.map(({ key, value }) => [key.slice(PREFIX.length), value]));
    const settings = HallSettings.parse({ ...DEFAULTS, ...stored });
    if (JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    this.settings = settings;
    if (!this.admitsVisitors) this.#platform.hub.blindfoldVisitors();
    void this.#platform.hub.pushHere(EVERYONE, { type: "hall.status", status: this.status });
    for (const listener of this.#listeners) listener(settings);
  }
}
