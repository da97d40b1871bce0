import { limits, type Preset, type presetRoutes, Refusal } from "@taoyuan/protocol";
import type { FindGame } from "../matches/hosted-game.ts";
import type { Tx } from "../platform/database/database.ts";
import type { Handlers } from "../platform/handlers.ts";
import { parse } from "../platform/parse.ts";
import type { Platform } from "../platform/platform.ts";
import { lockUsers } from "../platform/statements.ts";

export async function presetsOf(db: Tx, userId: string): Promise<Preset[]> {
  const rows = await db.preset.findMany({ where: { userId }, orderBy: [{ game: "asc" }, { name: "asc" }] });
  return rows.map(({ game, name, options }) => ({ game, name, options: options as Preset["options"] }));
}

export function presetHandlers({ db, rates }: Platform, findGame: FindGame): Pick<Handlers, keyof typeof presetRoutes> {
  const changes = rates.define("preset", { times: 30, seconds: 60 });
  return {
    "GET /me/presets": async ({ caller }) => ({ presets: await presetsOf(db, caller.id) }),
    async "PUT /me/presets"({ caller: { id: userId }, body: { game, name, options: sent } }) {
      await changes.spend(userId);
      const options = parse(findGame(game).game.options, sent);
      return db.$transaction(async (tx) => {
        await lockUsers(tx, { ids: [userId] });
        const key = { userId, game, name };
        await tx.preset.upsert({ where: { userId_game_name: key }, create: { ...key, options }, update: { options } });
        const presets = await presetsOf(tx, userId);
        if (presets.length <= limits.presets) return { presets };
        throw new Refusal("limit_reached", {
          zh: `最多保存 ${limits.presets} 套设置，请先删掉一套`,
          en: `You can keep ${limits.presets} sets of options. Delete one first`,
        });
      });
    },
    async "DELETE /me/presets"({ caller, query }) {
      await db.preset.deleteMany({ where: { userId: caller.id, ...query } });
      return { presets: await presetsOf(db, caller.id) };
    },
  };
}
