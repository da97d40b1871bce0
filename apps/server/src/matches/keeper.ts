import { Refusal } from "@taoyuan/protocol";
import { type Lease, RENEW_EVERY_MS } from "../platform/lease.ts";
import { EVERYONE } from "../platform/socket/hub.ts";
import { Audience } from "./audience.ts";
import type { FindGame } from "./hosted-game.ts";
import type { Row } from "./journal.ts";
import { LiveMatch } from "./live-match.ts";
import { replay } from "./replay.ts";
import type { Loaded, Stage } from "./run.ts";
import { type Sheet, toSheet, withPlayers } from "./sheet.ts";
import { adoptOrphans } from "./statements.ts";
import { BEAT_MS } from "./uptime.ts";

const RECOVERY_BATCH = 25;
/** While the node loses no time and its bus is up, only a match's own slow read can put its clock off. */
const CALM_ROUND_MS = 3000;
const ORPHANS = "matches:orphans";

/** The matches that run on this node. It takes in those that have no node, and rebuilds any whose commit failed. */
export class Keeper {
  readonly #backstage: Omit<Stage, "leaseId">;
  readonly #lease: Lease;
  readonly #findGame: FindGame;
  readonly #live = new Map<string, LiveMatch>();
  readonly #byUser = new Map<string, Set<LiveMatch>>();
  readonly #recovering = new Map<string, Promise<void>>();
  /** Matches that may be this node's and yet don't run, because the database failed at a bad moment. */
  readonly #doubtful = new Set<string>();
  #recoveries: Promise<void> = Promise.resolve();
  #adoptionInDoubt = false;
  #paused = false;
  #closed = false;

  constructor(backstage: Omit<Stage, "leaseId">, lease: Lease, findGame: FindGame) {
    this.#backstage = backstage;
    this.#lease = lease;
    this.#findGame = findGame;
    const { presence, bus } = backstage.platform;
    presence.onChange((userId, online) => {
      for (const match of this.#byUser.get(userId) ?? []) match.notePresence(userId, online);
    });
    bus.onGap(() => {
      for (const match of this.#live.values()) match.restate();
    });
  }

  /** Resolves once the matches are this node's. They are recovered meanwhile, and requests wait for their own. */
  async open(onLease: (leaseId: string) => Promise<void>): Promise<void> {
    const { chores, bus, config, log } = this.#backstage.platform;
    const takeLease = async (): Promise<void> => {
      await this.#lease.take();
      await onLease(this.#lease.id);
    };
    await takeLease();
    this.#keepTime();
    await this.#adopt();
    bus.subscribe(ORPHANS, () => chores.run("adopt matches", () => this.#adopt()));
    chores.every(RENEW_EVERY_MS, "keep the lease", async () => {
      if (this.#closed) return;
      if (config.DATABASE_URL && !(await this.#lease.renew()) && !this.#closed) {
        log.warn("this node's lease was revoked; its matches go on elsewhere");
        await this.#dropAll();
        await takeLease();
        await this.#adopt();
      }
      if (bus.clustered) await this.#lease.revokeLapsed();
      if (bus.clustered || this.#adoptionInDoubt) await this.#adopt();
      this.#recover([...this.#doubtful]);
    });
  }

  /** Hands the matches over: once their last commits are done, any other node may take them at once. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#backstage.uptime.stop();
    await this.#recoveries;
    await this.#dropAll();
    await this.#lease.release();
    this.#backstage.platform.bus.publish(ORPHANS, null);
  }

  get load(): { running: number; recovering: number } {
    return { running: this.#live.size, recovering: this.#recovering.size };
  }

  find(id: string): LiveMatch | undefined {
    const match = this.#live.get(id);
    if (match && !this.#lease.isFresh) throw new Refusal("unavailable");
    return match;
  }

  recovery(id: string): Promise<void> | undefined {
    return this.#recovering.get(id);
  }

  /** Has the match looked up in the database, and rebuilt from its journal if it is this node's. */
  doubt(id: string): void {
    this.#doubtful.add(id);
    this.#recover([id]);
  }

  /** Sets a committed match going: a new one, or one that was `recovered`. */
  admit(loaded: Loaded, leaseId: string, recovered: boolean): void {
    const { id } = loaded.sheet;
    if (this.#closed || leaseId !== this.#lease.id || this.#live.has(id)) return;
    const match = new LiveMatch({ ...this.#backstage, leaseId }, loaded, (why) => {
      this.#remove(match);
      if (why === "broken") this.doubt(id);
    });
    this.#live.set(id, match);
    this.track(match);
    match.open(recovered ? null : loaded.rows[0], this.#paused);
  }

  /** Has the match hear when its people come and go. */
  track(match: LiveMatch): void {
    if (this.#live.get(match.sheet.id) !== match) return;
    for (const { id } of match.sheet.players)
      if (id) this.#byUser.set(id, (this.#byUser.get(id) ?? new Set()).add(match));
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    for (const match of this.#live.values()) match.setPaused(paused);
  }

  #keepTime(): void {
    const { uptime, journal, platform } = this.#backstage;
    let last = { at: Number.NEGATIVE_INFINITY, origin: 0, isBusUp: true };
    uptime.start({
      probe: async () => this.#live.size && journal.probe(),
      stepped: () => void platform.hub.pushHere(EVERYONE, { type: "hall.time", now: Date.now() }),
      beat: () => {
        const [at, isBusUp] = [uptime.now(), platform.bus.isUp()];
        const origin = uptime.wallTime() - at;
        const isCalm = isBusUp && last.isBusUp && Math.abs(origin - last.origin) < BEAT_MS;
        if (isCalm && at - last.at < CALM_ROUND_MS) return;
        last = { at, origin, isBusUp };
        for (const match of this.#live.values()) match.keepTime();
      },
    });
  }

  #remove(match: LiveMatch): void {
    if (this.#live.get(match.sheet.id) === match) this.#live.delete(match.sheet.id);
    for (const { id } of match.sheet.players) {
      if (!id) continue;
      const matches = this.#byUser.get(id);
      if (matches?.delete(match) && !matches.size) this.#byUser.delete(id);
    }
  }

  async #dropAll(): Promise<void> {
    const matches = [...this.#live.values()];
    for (const match of matches) this.#remove(match);
    await Promise.all(matches.map((match) => match.close()));
  }

  async #adopt(): Promise<void> {
    if (this.#closed) return;
    const { prioritySql, db } = this.#backstage.platform;
    const lookAgain = this.#adoptionInDoubt; // the last try may have taken some without hearing so
    this.#adoptionInDoubt = true;
    const adopted = await adoptOrphans(prioritySql, { leaseId: this.#lease.id });
    const owned = lookAgain
      ? await db.match.findMany({ where: { leaseId: this.#lease.id }, select: { id: true } })
      : adopted;
    this.#adoptionInDoubt = false;
    this.#recover(owned.map(({ id }) => id));
  }

  #recover(ids: string[]): void {
    const wanted = this.#closed ? [] : ids.filter((id) => !this.#recovering.has(id) && !this.#live.has(id));
    for (let from = 0; from < wanted.length; from += RECOVERY_BATCH) {
      const batch = wanted.slice(from, from + RECOVERY_BATCH);
      this.#recoveries = this.#recoveries.then(async () => {
        for (const id of batch) this.#doubtful.add(id);
        await this.#backstage.platform.chores.run("recover matches", () => this.#closed || this.#restoreAll(batch));
        for (const id of batch) this.#recovering.delete(id);
        await new Promise(setImmediate);
      });
      for (const id of batch) this.#recovering.set(id, this.#recoveries);
    }
  }

  async #restoreAll(ids: string[]): Promise<void> {
    const { platform, journal } = this.#backstage;
    const stored = await platform.db.match.findMany({ where: { id: { in: ids } }, include: withPlayers });
    const rows = await journal.readMany(ids);
    for (const id of ids) {
      const match = stored.find((each) => each.id === id);
      const [first, ...rest] = rows.filter((row) => row.matchId === id);
      await platform.chores.run("recover a match", async () => {
        if (match && first) await this.#restore(toSheet(match), match.leaseId, [first, ...rest]);
        this.#doubtful.delete(id);
      });
    }
  }

  async #restore(sheet: Sheet, leaseId: string | null, rows: Loaded["rows"]): Promise<void> {
    const { platform, results } = this.#backstage;
    const { seq, input } = rows.at(-1) ?? rows[0];
    const audience = new Audience(platform.hub, sheet);
    const ending = { clock: Date.now() - input.at, promptOf: () => null };
    // Its last commit went through after all. Those who sync get the end.
    if (sheet.result) return audience.restate({ ...ending, seq, result: sheet.result });
    if (leaseId !== this.#lease.id || this.#live.has(sheet.id)) return;

    const hosted = this.#findGame(sheet.game);
    const config = rows[0].input.type === "start" ? rows[0].input.config : null;
    if (config) await hosted.load?.(config);
    const game = (config && hosted.gameOf?.(config)) ?? hosted.game;
    const rules = await replay(game, sheet.seed, rows);
    if (rules) return this.admit({ sheet, game, rules, rows }, leaseId, true);

    platform.log.warn({ match: sheet.id }, "a match doesn't replay under today's rules, and ends unrated");
    const reason = "rules_changed";
    const result = { winners: [], reason };
    const last: Row = { matchId: sheet.id, seq: seq + 1, input: { type: "abort", at: input.at, reason }, told: [] };
    await results.commit(sheet, last, result, null, leaseId);
    audience.update({ ...ending, seq: last.seq, result }, [], null);
  }
}
