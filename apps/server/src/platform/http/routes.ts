import { type Account, Refusal, type Route, type RouteKey, routes } from "@taoyuan/protocol";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { type Gate, needsLogin } from "../gate.ts";
import type { Handlers } from "../handlers.ts";
import { parse } from "../parse.ts";
import type { RateLimits } from "../rate-limits.ts";
import { CsvFile } from "./csv-file.ts";

type AnyHandler = (call: object) => unknown;

function bearerToken(request: FastifyRequest): string | null {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? null;
}

function readBody({ body, upload, large }: Route, sent: unknown): unknown {
  if (!upload && !large) return body && parse(body, sent ?? {});
  if (Buffer.isBuffer(sent)) return sent;
  throw new Refusal(
    "invalid_request",
    upload ? "send the file's bytes as application/octet-stream" : "send a body as application/json",
  );
}

/** Serves every route of the protocol under /api/v1: it checks the caller, parses the request, and calls its handler. */
export function serveRoutes(app: FastifyInstance, handlers: Handlers, gate: Gate, rates: RateLimits): void {
  const byAddress = rates.define("http", { times: 6000, seconds: 60 });
  const byUser = rates.define("http-user", { times: 600, seconds: 60 });
  const callers = new WeakMap<FastifyRequest, Account>();

  /** Before the body is read, so that a stranger can't make the hall hold a large one. */
  async function admit(request: FastifyRequest, { access }: Pick<Route, "access">): Promise<void> {
    await byAddress.spend(request.ip);
    const token = bearerToken(request);
    const caller = token
      ? await gate.authenticate(token).catch((error) => {
          // A stale token must not stand between its owner and the login.
          if (!needsLogin(gate, access) && error instanceof Refusal) return null;
          throw error;
        })
      : null;
    if (!caller) {
      if (!needsLogin(gate, access)) return;
      throw new Refusal("unauthorized");
    }
    if (access === "admin" && !caller.admin) throw new Refusal("forbidden");
    await byUser.spend(caller.id);
    callers.set(request, caller);
  }

  app.addContentTypeParser("application/octet-stream", { parseAs: "buffer" }, (_, bytes, done) => done(null, bytes));

  app.get("/api/v1/openapi.json", { onRequest: (request) => admit(request, { access: "visitor" }) }, async () =>
    (await import("./openapi.ts")).openApiDocument(),
  );

  function serve(scope: FastifyInstance, [key, route]: [RouteKey, Route]): void {
    const [method = "", path] = key.split(" ");
    scope.route({
      method,
      url: `/api/v1${path}`,
      bodyLimit: route.upload ?? route.large,
      onRequest: (request) => admit(request, route),
      async handler(request, reply) {
        reply.header("cache-control", "no-store");
        const answer = await (handlers[key] as AnyHandler)({
          params: route.params && parse(route.params, request.params),
          query: route.query && parse(route.query, request.query),
          body: readBody(route, request.body),
          caller: callers.get(request) ?? null,
          token: bearerToken(request),
          address: request.ip,
        });
        if (!(answer instanceof CsvFile)) return answer;
        reply.headers(answer.headers);
        return answer.text;
      },
    });
  }

  const all = Object.entries(routes) as [RouteKey, Route][];
  for (const each of all.filter(([, { large }]) => !large)) serve(app, each);
  void app.register(async (unparsed) => {
    unparsed.addContentTypeParser("application/json", { parseAs: "buffer" }, (_, bytes, done) => done(null, bytes));
    for (const each of all.filter(([, { large }]) => large)) serve(unparsed, each);
  });
}
