import { type matchRoutes, Refusal } from "@taoyuan/protocol";
import type { Handlers, HandlersFor } from "../platform/handlers.ts";
import type { RateLimits } from "../platform/rate-limits.ts";
import type { Command, CommandKind, Outcome } from "./commands.ts";
import type { Matches } from "./matches.ts";

type MatchHandlers = Omit<HandlersFor<`match.${string}`>, "match.start" | "match.retry"> &
  Pick<Handlers, keyof typeof matchRoutes>;

export function matchHandlers(matches: Matches, rates: RateLimits): MatchHandlers {
  const offers = rates.define("draw", { times: 3, seconds: 60 });
  const advice = rates.define("advice", { times: 30, seconds: 60 });
  const handovers = rates.define("entrust", { times: 10, seconds: 60 });

  async function asPlayer<Kind extends CommandKind>(
    id: string,
    command: Command<Kind> & { kind: Kind; userId: string },
  ): Promise<Outcome<Kind>> {
    try {
      return await matches.send<Kind>(id, command);
    } catch (error) {
      // Asked only now, so that no move pays for it.
      if (error instanceof Refusal && error.code === "forbidden")
        await matches.archive.requireKnown(id, command.userId);
      throw error;
    }
  }

  return {
    "match.act": ({ match, action }, { userId }) => asPlayer(match, { kind: "act", userId, action }),
    "match.resign": ({ match }, { userId }) => asPlayer(match, { kind: "resign", userId }),
    async "match.entrust"({ match }, { userId }) {
      await handovers.spend(userId);
      return asPlayer(match, { kind: "entrust", userId });
    },
    "match.pace": ({ match, speed, skip }, { userId }) => asPlayer(match, { kind: "pace", userId, speed, skip }),
    "match.return": ({ match }, { userId }) => asPlayer(match, { kind: "return", userId }),
    async "match.draw"({ match, agree }, { userId }) {
      if (agree) await offers.spend(`${userId}:${match}`);
      return asPlayer(match, { kind: "draw", userId, agree });
    },
    async "match.advise"({ match }, { userId }) {
      await advice.spend(userId);
      return asPlayer(match, { kind: "advise", userId });
    },
    "match.sync": ({ match, since }, { userId, client }) =>
      matches.send(match, { kind: "sync", viewer: { userId, watching: client.watching }, since }),
    "GET /matches/:id": ({ params, query, caller }) => matches.archive.record(params.id, caller?.id ?? null, query),
    "PUT /matches/:id/key": async ({ params, caller }) => ({ key: await matches.archive.share(params.id, caller.id) }),
    "DELETE /matches/:id/key": ({ params, caller }) => matches.archive.unshare(params.id, caller.id).then(() => ({})),
  };
}
