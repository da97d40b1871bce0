import type { matchRoutes } from "@taoyuan/protocol";
import type { Handlers, HandlersFor } from "../platform/handlers.ts";
import type { RateLimits } from "../platform/rate-limits.ts";
import type { Matches } from "./matches.ts";

type MatchHandlers = Omit<HandlersFor<`match.${string}`>, "match.start"> & Pick<Handlers, keyof typeof matchRoutes>;

export function matchHandlers(matches: Matches, rates: RateLimits): MatchHandlers {
  const offers = rates.define("draw", { times: 3, seconds: 60 });
  const advice = rates.define("advice", { times: 30, seconds: 60 });
  const handovers = rates.define("entrust", { times: 10, seconds: 60 });
  return {
    "match.act": ({ match, action }, { userId }) => matches.send(match, { kind: "act", userId, action }),
    "match.resign": ({ match }, { userId }) => matches.send(match, { kind: "resign", userId }),
    async "match.entrust"({ match }, { userId }) {
      await handovers.spend(userId);
      return matches.send(match, { kind: "entrust", userId });
    },
    "match.pace": ({ match, speed, skip }, { userId }) => matches.send(match, { kind: "pace", userId, speed, skip }),
    "match.return": ({ match }, { userId }) => matches.send(match, { kind: "return", userId }),
    async "match.draw"({ match, agree }, { userId }) {
      if (agree) await offers.spend(`${userId}:${match}`);
      return matches.send(match, { kind: "draw", userId, agree });
    },
    async "match.advise"({ match }, { userId }) {
      await advice.spend(userId);
      return matches.send(match, { kind: "advise", userId });
    },
    "match.sync": ({ match, since }, { userId, client }) =>
      matches.send(match, { kind: "sync", viewer: { userId, watching: client.watching }, since }),
    "GET /matches/:id": ({ params, query, caller }) => matches.archive.record(params.id, caller?.id ?? null, query),
    "PUT /matches/:id/key": async ({ params, caller }) => ({ key: await matches.archive.share(params.id, caller.id) }),
    "DELETE /matches/:id/key": ({ params, caller }) => matches.archive.unshare(params.id, caller.id).then(() => ({})),
  };
}
