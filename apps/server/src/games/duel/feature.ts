import { catalogOf, type DuelTypes, duelGame, resolveConfig, withoutClocks } from "@taoyuan/duel";
import { brokenHeroes } from "@taoyuan/duel-bots";
import { type duelRoutes, Refusal } from "@taoyuan/protocol";
import type { HostedGame } from "../../matches/hosted-game.ts";
import type { Db } from "../../platform/database/database.ts";
import type { GameFeature } from "../game-feature.ts";
import { DuelGames } from "./games.ts";
import { heroRecord, recordHeroes } from "./hero-records.ts";
import type { Packs } from "./packs.ts";
import { Pictures } from "./pictures.ts";
import { addSolved, solvedBy } from "./solved.ts";

export function duelFeature(
  db: Db,
  packs: Packs,
  ownedHeroes: (userId: string) => Promise<string[]>,
): GameFeature<Exclude<keyof typeof duelRoutes, "GET /matches/:id/review">> & {
  pictures: Pictures;
  hosted: HostedGame<DuelTypes>;
} {
  const { rules } = packs;
  const pictures = new Pictures(packs);
  const unranked = brokenHeroes();
  const catalog = { ...catalogOf(rules, (subject, id) => pictures.pathOf(subject, id)), unranked };
  const games = new DuelGames(rules);
  function roles({ mode }: DuelTypes["options"]): string[] {
    const { chosenRoles, botsFill, cast, seats } = rules.modes.get(mode) ?? {};
    return chosenRoles && !botsFill && cast && seats ? [...new Set(cast(seats.max))] : [];
  }
  const hosted: HostedGame<DuelTypes> = {
    game: { ...duelGame(rules), bots: games.with([]).bots },
    shareable: true,
    gameOf: (config) => games.of(config),
    roles,
    retrace: withoutClocks,
    rolesDealt: (events) =>
      new Map(events.flatMap((event) => (event.type === "role_dealt" ? [[event.seat, event.role] as const] : []))),
    async prepare(chosen, { entrants, host, hostLeads, atTable, rated }) {
      const options = hostLeads ? { ...chosen, role: roles(chosen)[0] } : chosen;
      // Nothing bought may win a rated game.
      const collection = !rated && (options.collection ?? !atTable);
      const owned = await Promise.all(
        entrants.map(({ userId }) => (collection && userId ? ownedHeroes(userId) : null)),
      );
      const fairer = { ...options, collection, banned: [...(options.banned ?? []), ...unranked] };
      // A host's own bans may leave too few for that.
      const isFairer = rated && entrants.length === 2 && hosted.game.options.safeParse(fairer).success;
      return { config: resolveConfig(rules, isFairer ? fairer : { ...options, collection }, owned, host) };
    },
  };
  return {
    hosted,
    pictures,
    onResult: recordHeroes,
    exporters: { solved: (userId) => solvedBy(db, userId) },
    handlers: {
      "GET /duel/catalog": () => catalog,
      "GET /duel/modes": () => ({ modes: catalog.modes }),
      async "GET /duel/heroes/:id"({ params }) {
        if (!rules.heroes.has(params.id)) throw new Refusal("not_found");
        return { modes: await heroRecord(db, params.id) };
      },
      "GET /duel/solved": async ({ caller }) => ({ solved: await solvedBy(db, caller.id) }),
      "POST /duel/solved": async ({ caller, body }) => ({ solved: await addSolved(db, caller.id, body.solved) }),
    },
  };
}
