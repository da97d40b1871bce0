import type { DuelTypes } from "@taoyuan/duel";
import type { reviewStretch } from "@taoyuan/duel-bots";
import type { Input } from "@taoyuan/game";
import { limits, Refusal } from "@taoyuan/protocol";
import type { Review, Reviewed } from "@taoyuan/protocol/duel";
import type { Review as Stored } from "../../../generated/client.ts";
import type { Archive } from "../../../matches/archive.ts";
import type { HostedGame } from "../../../matches/hosted-game.ts";
import { requireSeat, type Sheet } from "../../../matches/sheet.ts";
import { DAY, SECOND } from "../../../platform/calendar.ts";
import type { Platform } from "../../../platform/platform.ts";
import { lockUsers } from "../../../platform/statements.ts";
import type { ReviewTask } from "./duel-review.worker.ts";

/** A review that no node has worked on for so long is taken up by the one that is asked for it. */
const FORSAKEN_MS = 15 * SECOND;
/** For one stretch, which takes a second on an idle machine. It ends a host's pack that never returns. */
const PATIENCE_MS = 120 * SECOND;

const { waiting: AT_ONCE, day: A_DAY, rows: MOST_ROWS } = limits.reviews;
const SAYS = {
  busy: {
    zh: `最多同时分析 ${AT_ONCE} 局，请稍后再来`,
    en: `At most ${AT_ONCE} of your games are reviewed at once. Try again soon`,
  },
  enough: { zh: `24 小时内最多复盘 ${A_DAY} 局`, en: `You can have ${A_DAY} games reviewed in 24 hours` },
  long: { zh: `这一局超过 ${MOST_ROWS} 步，无法复盘`, en: `A game of more than ${MOST_ROWS} moves can't be reviewed` },
  failed: {
    zh: "这一局无法复盘：它用的规则或扩展包可能已经变了",
    en: "This game can't be reviewed: its rules or packs may have changed since",
  },
};

type Key = Pick<Stored, "matchId" | "userId">;

/**
 * Reviews are worked on in turn, a stretch at a time, in one thread that gives way to everything else. A stretch always
 * comes out the same and is stored only on top of the one before, so two nodes may try one review and no harm is done.
 */
export class Reviews {
  readonly #platform: Platform;
  readonly #archive: Archive;
  readonly #hosted: HostedGame<DuelTypes>;
  /** The first is being worked on. */
  readonly #queue: Key[] = [];

  constructor(platform: Platform, archive: Archive, hosted: HostedGame<DuelTypes>) {
    this.#platform = platform;
    this.#archive = archive;
    this.#hosted = hosted;
  }

  /** Takes up what a restart cut short. */
  async resume(): Promise<void> {
    const select = { matchId: true, userId: true };
    for (const key of await this.#platform.db.review.findMany({
      where: { state: "waiting" },
      select,
      orderBy: { askedAt: "asc" },
    }))
      this.#enqueue(key);
  }

  async ask(matchId: string, userId: string): Promise<Review> {
    const { db } = this.#platform;
    const { sheet, seat } = await this.#archive.ownFinished(matchId, userId);
    if (sheet.game !== "duel") throw new Refusal("forbidden", "only duels are reviewed");
    const key = { matchId, userId };
    const stored = await db.review.findUnique({ where: { matchId_userId: key } });
    if (stored?.state === "done") return { done: true, seat, decisions: stored.decisions as Reviewed[] };
    if (stored?.state === "failed") {
      // The cause may pass, as when the host loads the pack again.
      await db.review.deleteMany({ where: key });
      throw new Refusal("invalid_request", SAYS.failed);
    }
    if (!stored) await this.#admit(sheet, key);
    if (!stored || Date.now() - stored.workedAt.getTime() > FORSAKEN_MS) this.#enqueue(key);
    return { done: false, progress: stored?.progress ?? 0 };
  }

  /** Which games were asked about. What a review says follows from the game. */
  async export(userId: string): Promise<{ match: string; at: number }[]> {
    const select = { matchId: true, askedAt: true };
    const rows = await this.#platform.db.review.findMany({ where: { userId }, select, orderBy: { askedAt: "asc" } });
    return rows.map(({ matchId, askedAt }) => ({ match: matchId, at: askedAt.getTime() }));
  }

  async #admit(sheet: Sheet, key: Key): Promise<void> {
    const { userId } = key;
    if ((await this.#archive.inputsOf(sheet)).length > MOST_ROWS) throw new Refusal("limit_reached", SAYS.long);
    await this.#platform.db.$transaction(async (tx) => {
      await lockUsers(tx, { ids: [userId] });
      await tx.review.createMany({ data: { ...key, decisions: [] }, skipDuplicates: true });
      if ((await tx.review.count({ where: { userId, state: "waiting" } })) > AT_ONCE)
        throw new Refusal("limit_reached", SAYS.busy);
      if ((await tx.review.count({ where: { userId, askedAt: { gt: new Date(Date.now() - DAY) } } })) > A_DAY)
        throw new Refusal("limit_reached", SAYS.enough);
    });
  }

  #enqueue(key: Key): void {
    if (this.#queue.some(({ matchId, userId }) => matchId === key.matchId && userId === key.userId)) return;
    if (this.#queue.push(key) === 1) void this.#platform.chores.run("review games", () => this.#work());
  }

  async #work(): Promise<void> {
    const { chores, log } = this.#platform;
    for (let key = this.#queue[0]; key && !chores.signal.aborted; key = this.#queue[0]) {
      const goesOn = await this.#advance(key).catch((err) => {
        if (!chores.signal.aborted) log.warn({ err, match: key.matchId }, "a review was put off");
        return false;
      });
      this.#queue.shift();
      if (goesOn) this.#queue.push(key);
    }
  }

  /** Whether there is more for this node to do. */
  async #advance(key: Key): Promise<boolean> {
    const { db, workers, config, log } = this.#platform;
    const stored = await db.review.findUnique({ where: { matchId_userId: key } });
    if (stored?.state !== "waiting") return false;
    const sheet = await this.#archive.sheet(key.matchId);
    const inputs = (await this.#archive.inputsOf(sheet)) as Input<DuelTypes>[];
    const [start] = inputs;
    const earlier = stored.decisions as Reviewed[];
    const last = earlier.at(-1);
    const task: ReviewTask = {
      seed: sheet.seed,
      inputs,
      person: requireSeat(sheet, key.userId),
      after: stored.rows,
      lastChance: last && last.chance - last.loss,
      addOns: (start?.type === "start" && this.#hosted.gameOf?.(start.config).addOns) || [],
      packs: config.PACKS,
    };
    const where = { ...key, rows: stored.rows };
    let stretch: ReturnType<typeof reviewStretch>;
    try {
      stretch = await workers.runBehind("duel-review", task, AbortSignal.timeout(PATIENCE_MS));
    } catch (err) {
      if (workers.isClosed) return false;
      log.warn({ err, match: key.matchId }, "a game can't be reviewed");
      await db.review.updateMany({ where, data: { state: "failed" } });
      return false;
    }
    const { decisions, upTo } = stretch;
    const state = upTo < inputs.length ? "waiting" : "done";
    const progress = { rows: upTo, progress: upTo / inputs.length, workedAt: new Date() };
    const { count } = await db.review.updateMany({
      where,
      data: { ...progress, state, decisions: [...earlier, ...decisions] },
    });
    return count > 0 && state === "waiting";
  }
}
