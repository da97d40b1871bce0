import { type Account, limits, Refusal, type Season as Shown, type Text } from "@taoyuan/protocol";
import { logActivity } from "../activity/activity.ts";
import type { Season } from "../generated/client.ts";
import type { GroupStore } from "../groups/group-store.ts";
import { requireRole } from "../groups/membership.ts";
import { DAY } from "../platform/calendar.ts";
import type { Tx } from "../platform/database/database.ts";
import { clearReferences } from "../platform/database/references.ts";
import { newId } from "../platform/ids.ts";
import type { Platform } from "../platform/platform.ts";
import { countEarlierGames } from "./counting.ts";
import { lockSeasons } from "./statements.ts";

type Plan = { name: string; firstDay: string; lastDay: string; rated: boolean; group?: string };

const invalid = (why: Text): Refusal => new Refusal("invalid_request", why);

export function toSeason({ id, name, groupId, firstDay, lastDay, rated, counting, startsAt, endsAt }: Season): Shown {
  const now = new Date();
  const state = now < startsAt ? "coming" : now < endsAt ? "running" : "ended";
  return { id, name, group: groupId, firstDay, lastDay, rated, state, counting };
}

function requireSpan(firstDay: string, lastDay: string): void {
  const { days } = limits.seasons;
  if (lastDay < firstDay) throw invalid({ zh: "最后一天不能早于第一天", en: "The last day is before the first" });
  if (Date.parse(lastDay) - Date.parse(firstDay) >= days * DAY)
    throw invalid({ zh: `一个赛季最长 ${days} 天`, en: `A season lasts ${days} days at most` });
}

async function requireRoom(tx: Tx, groupId: string | null, endsAt: Date): Promise<void> {
  const [{ kept, open }, now] = [limits.seasons, new Date()];
  if ((await tx.season.count({ where: { groupId } })) >= kept)
    throw new Refusal("limit_reached", { zh: `最多保留 ${kept} 个赛季`, en: `At most ${kept} seasons are kept` });
  if (endsAt > now && (await tx.season.count({ where: { groupId, endsAt: { gt: now } } })) >= open)
    throw new Refusal("limit_reached", {
      zh: `尚未结束的赛季最多 ${open} 个`,
      en: `At most ${open} seasons can be running or coming`,
    });
}

/** The hall's seasons are its admins', and a group's are its leaders'. */
export class Seasons {
  readonly #platform: Platform;
  readonly #groups: GroupStore;

  constructor(platform: Platform, groups: GroupStore) {
    this.#platform = platform;
    this.#groups = groups;
  }

  async list(viewerId: string | null, groupId: string | null): Promise<Season[]> {
    const { db } = this.#platform;
    if (groupId) await requireRole(db, groupId, viewerId);
    return db.season.findMany({
      where: { groupId },
      orderBy: [{ startsAt: "desc" }, { endsAt: "desc" }, { id: "asc" }],
    });
  }

  async find(viewerId: string | null, id: string): Promise<Season> {
    const { db } = this.#platform;
    const season = await db.season.findUniqueOrThrow({ where: { id } });
    if (season.groupId) await requireRole(db, season.groupId, viewerId);
    return season;
  }

  async name(caller: Account, { group, ...plan }: Plan): Promise<Season> {
    const { db, calendar, chores } = this.#platform;
    const groupId = group ?? null;
    await this.#requireCharge(caller, groupId);
    requireSpan(plan.firstDay, plan.lastDay);
    const [startsAt, endsAt] = [calendar.bounds(plan.firstDay).start, calendar.bounds(plan.lastDay).end];
    const season = await db.$transaction(async (tx) => {
      await lockSeasons(tx, {});
      await requireRoom(tx, groupId, endsAt);
      if (!groupId) await logActivity(tx, "season_saved", { actorId: caller.id, detail: { name: plan.name } });
      const counting = startsAt <= new Date();
      return tx.season.create({ data: { ...plan, id: newId(), groupId, startsAt, endsAt, counting } });
    });
    if (season.counting) void chores.run("count a season", () => countEarlierGames(this.#platform, season));
    await this.#announce(season);
    return season;
  }

  /** No change takes a game out of it or puts one in, so its standings stay true. */
  async change(caller: Account, id: string, changes: { name?: string; lastDay?: string }): Promise<Season> {
    const { db, calendar } = this.#platform;
    await this.#requireCharge(caller, (await this.find(caller.id, id)).groupId);
    const season = await db.$transaction(async (tx) => {
      await lockSeasons(tx, {});
      const before = await tx.season.findUniqueOrThrow({ where: { id } });
      const { name = before.name, lastDay = before.lastDay } = changes;
      const endsAt = lastDay === before.lastDay ? undefined : calendar.bounds(lastDay).end;
      requireSpan(before.firstDay, lastDay);
      if (endsAt && before.endsAt <= new Date())
        throw invalid({ zh: "赛季已经结束，日期不能再改", en: "The season has ended, and its dates stay" });
      if (endsAt && endsAt <= new Date())
        throw invalid({ zh: "最后一天不能早于今天", en: "The last day can't be before today" });
      if (!before.groupId) await logActivity(tx, "season_saved", { actorId: caller.id, detail: { name } });
      return tx.season.update({ where: { id }, data: { name, lastDay, endsAt } });
    });
    await this.#announce(season);
    return season;
  }

  async remove(caller: Account, id: string): Promise<void> {
    const { db, sql } = this.#platform;
    const season = await this.find(caller.id, id);
    await this.#requireCharge(caller, season.groupId);
    await clearReferences(sql, "Season", id);
    await db.season.deleteMany({ where: { id } });
    if (!season.groupId) await logActivity(db, "season_deleted", { actorId: caller.id, detail: { name: season.name } });
    await this.#announce(season);
  }

  async #requireCharge(caller: Account, groupId: string | null): Promise<void> {
    if (groupId) await requireRole(this.#platform.db, groupId, caller.id, "leader");
    else if (!caller.admin) throw new Refusal("forbidden");
  }

  async #announce({ groupId }: Season): Promise<void> {
    if (groupId) await this.#groups.announce(groupId);
  }
}
