import { Random } from "@taoyuan/game";
import { type Account, Refusal, type tournamentRequests, type tournamentRoutes } from "@taoyuan/protocol";
import type { FindGame } from "../matches/hosted-game.ts";
import type { Handlers } from "../platform/handlers.ts";
import { CsvFile } from "../platform/http/csv-file.ts";
import type { Platform } from "../platform/platform.ts";
import { requireUnmuted } from "../switches/muted.ts";
import type { Switches } from "../switches/switches.ts";
import { requireOrganiser, requireSight, requireState, rightsOf } from "./access.ts";
import { callsOf } from "./calls.ts";
import { replay, setResult } from "./corrections.ts";
import type { Director } from "./director.ts";
import type { TournamentEdit } from "./edit.ts";
import { checkIn, enter, setReady, withdraw } from "./entries.ts";
import { change, create, cutShort, discard, removeEntrant, setPaused } from "./organising.ts";
import { trophiesOf } from "./records.ts";
import { gamesSheet, standingsSheet } from "./sheets.ts";
import { start } from "./start.ts";
import type { TournamentStore } from "./store.ts";
import { TournamentViews } from "./views.ts";

interface Needs {
  store: TournamentStore;
  director: Director;
  switches: Switches;
  findGame: FindGame;
}

type Work = (edit: TournamentEdit) => Promise<unknown>;
type Done = Promise<Record<string, never>>;

/** Or an organiser who plays would never lose a rated game. */
async function sparingOwnGame(edit: TournamentEdit, userId: string, work: Work): Promise<void> {
  const own = edit.tournament.rated && edit.runningGameOf(userId);
  await work(edit);
  if (own && edit.calledOff.includes(own))
    throw new Refusal("in_match", { zh: "请先打完你自己的排位对局", en: "Finish your own rated game first" });
}

export function tournamentHandlers(
  platform: Platform,
  { store, director, switches, findGame }: Needs,
): Pick<Handlers, keyof typeof tournamentRoutes | keyof typeof tournamentRequests> {
  const { db, rates, chance } = platform;
  const views = new TournamentViews(platform, findGame);
  const creations = rates.define("new-tournament", { times: 20, seconds: 3600 });
  const entrantsSteps = rates.define("tournament-entrant", { times: 30, seconds: 60 });
  const organisersSteps = rates.define("tournament-organiser", { times: 120, seconds: 60 });

  /** The answer doesn't wait for what follows, which may be a whole round's games. */
  async function asEntrant(id: string, userId: string, work: Work): Done {
    await entrantsSteps.spend(userId);
    const { isDue } = await store.edit(id, async (edit) => {
      await requireSight(edit.tx, edit.tournament, userId);
      await work(edit);
    });
    if (isDue) void director.tend(id);
    return {};
  }

  async function asOrganiser(id: string, caller: Account, work: Work): Done {
    await organisersSteps.spend(caller.id);
    const { isDue } = await store.edit(id, async (edit) => {
      await requireOrganiser(edit.tx, edit.tournament, caller);
      await sparingOwnGame(edit, caller.id, work);
    });
    if (isDue) await director.tend(id);
    return {};
  }

  return {
    "GET /tournaments": ({ query, caller }) => views.list(caller?.id ?? null, query.group, query.page),
    async "POST /tournaments"({ body, caller }) {
      await creations.spend(caller.id);
      await requireUnmuted(db, caller.id);
      switches.requireDecent(body.name);
      switches.requireNewGames(body.game);
      return { id: await create(db, caller, body, findGame(body.game)) };
    },
    "GET /tournaments/:id": ({ params, caller }) => views.show(params.id, caller),
    "PATCH /tournaments/:id": ({ params, body, caller }) =>
      asOrganiser(params.id, caller, async (edit) => {
        if (body.name !== undefined && body.name !== edit.tournament.name) await requireUnmuted(edit.tx, caller.id);
        switches.requireDecent(body.name ?? "");
        return change(edit, caller.id, body);
      }),
    async "DELETE /tournaments/:id"({ params, caller }) {
      await organisersSteps.spend(caller.id);
      await store.edit(params.id, async (edit) => {
        if (!(await rightsOf(edit.tx, edit.tournament, caller)).delete) throw new Refusal("forbidden");
        await sparingOwnGame(edit, caller.id, discard);
      });
      return {};
    },
    "PUT /tournaments/:id/entry": ({ params, caller }) =>
      asEntrant(params.id, caller.id, (edit) => enter(edit, caller)),
    "DELETE /tournaments/:id/entry": ({ params, caller }) =>
      asEntrant(params.id, caller.id, (edit) => withdraw(edit, caller.id)),
    "POST /tournaments/:id/check-in": ({ params, caller }) =>
      asEntrant(params.id, caller.id, (edit) => checkIn(edit, caller.id)),
    "DELETE /tournaments/:id/entries/:user": ({ params, caller }) =>
      asOrganiser(params.id, caller, (edit) => removeEntrant(edit, caller.id, params.user)),
    "POST /tournaments/:id/start": ({ params, caller }) =>
      asOrganiser(params.id, caller, async (edit) => {
        requireState(edit.tournament, "open");
        switches.requireNewGames(edit.tournament.game);
        if (!(await start(edit, findGame, Random.fromSeed(chance.dealSeed())))) throw new Refusal("not_ready");
        await edit.log("started", caller.id);
      }),
    "PUT /tournaments/:id/pause": ({ params, caller }) =>
      asOrganiser(params.id, caller, (edit) => setPaused(edit, caller.id, true)),
    "DELETE /tournaments/:id/pause": ({ params, caller }) =>
      asOrganiser(params.id, caller, (edit) => setPaused(edit, caller.id, false)),
    "POST /tournaments/:id/end": ({ params, caller }) =>
      asOrganiser(params.id, caller, (edit) => cutShort(edit, caller.id)),
    "PUT /tournaments/:id/pairings/:pairing/result": ({ params, body, caller }) =>
      asOrganiser(params.id, caller, (edit) => setResult(edit, caller.id, params.pairing, body.winners, findGame)),
    "POST /tournaments/:id/pairings/:pairing/replay": ({ params, body, caller }) =>
      asOrganiser(params.id, caller, (edit) => replay(edit, caller.id, params.pairing, body.match)),
    async "GET /tournaments/:id/standings.csv"({ params, query, caller }) {
      const tournament = await views.show(params.id, caller);
      return new CsvFile(`${tournament.name} standings`, standingsSheet(tournament, query.language));
    },
    async "GET /tournaments/:id/games.csv"({ params, query, caller }) {
      const tournament = await views.show(params.id, caller);
      return new CsvFile(`${tournament.name} games`, gamesSheet(tournament, query.language));
    },
    "GET /users/:id/trophies": async ({ params, caller }) => ({
      trophies: await trophiesOf(db, params.id, caller?.id ?? null),
    }),
    "tournament.ready": ({ tournament, ready }, { userId }) =>
      asEntrant(tournament, userId, (edit) => setReady(edit, userId, ready)),
    "tournament.calls": async (_, { userId }) => ({ calls: await callsOf(db, userId) }),
    async "tournament.watch"({ tournament: id }, { userId, client }) {
      const tournament = id === null ? null : await db.tournament.findUniqueOrThrow({ where: { id } });
      if (tournament) await requireSight(db, tournament, userId);
      await store.watch(client, tournament);
      return {};
    },
  };
}
