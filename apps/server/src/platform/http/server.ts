import type { AddressInfo } from "node:net";
import proxyAddr from "@fastify/proxy-addr";
import { errors, limits, Refusal } from "@taoyuan/protocol";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from "fastify";
import type { Config } from "../config.ts";
import type { Gate } from "../gate.ts";
import type { Handlers } from "../handlers.ts";
import type { Platform } from "../platform.ts";
import { asRefusal } from "../refusals.ts";
import { serveSocket } from "../socket/gateway.ts";
import { UpgradesOnlyAtSocketPath } from "../socket/socket-path.ts";
import { StartupError } from "../startup-error.ts";
import { ping } from "../statements.ts";
import { JsonStream } from "./json-stream.ts";
import { serveRoutes } from "./routes.ts";
import { SlowReaders, SWEEP_MS } from "./slow-readers.ts";
import { serveWeb } from "./web.ts";

const HEALTH_PATIENCE_MS = 2000;

/** Whether an address, so many hops from the hall, may say whom it forwards for. */
function trustIn(proxies: Config["TRUST_PROXY"]): (address: string, hop: number) => boolean {
  return Array.isArray(proxies) ? proxyAddr.compile(proxies) : (_, hop) => hop < Number(proxies);
}

export async function createServer(platform: Platform, handlers: Handlers, gate: Gate): Promise<FastifyInstance> {
  const { config, log, prioritySql, bus, rates, chores } = platform;

  function refuse(error: FastifyError, reply: FastifyReply): void {
    const status = error.statusCode ?? 500;
    const refusal =
      status >= 500
        ? asRefusal(error, log)
        : new Refusal(status === 413 ? "too_large" : "invalid_request", error.message);
    void reply.code(errors[refusal.code].status).send({ error: refusal.toJSON() });
  }

  const trustProxy = trustIn(config.TRUST_PROXY);
  const app = Fastify({
    http: { IncomingMessage: UpgradesOnlyAtSocketPath },
    trustProxy,
    bodyLimit: limits.bodyBytes,
    requestTimeout: 120_000,
    forceCloseConnections: true,
    frameworkErrors: (error, _, reply) => refuse(error, reply),
  });
  app.setErrorHandler((error: FastifyError, _, reply) => refuse(error, reply));

  const slowReaders = new SlowReaders(app.server);
  chores.every(SWEEP_MS, "drop slow readers", () => slowReaders.sweep());
  app.addHook("onSend", (_, reply, payload, done) => {
    if (typeof payload === "string") slowReaders.expect(payload.length);
    if (payload instanceof JsonStream) {
      reply.type("application/json; charset=utf-8");
      // Once a reply has begun, all that the client can learn of a failure is that it was cut off.
      payload.on("error", (error) => asRefusal(error, log));
    }
    done();
  });

  await serveWeb(app, config.PUBLIC_URL?.startsWith("https") ?? false);
  serveSocket(app, platform, handlers, gate, (request) => proxyAddr(request, trustProxy));
  serveRoutes(app, handlers, gate, rates);

  app.get("/healthz", async (_, reply) => {
    const database = await new Promise<boolean>((resolve) => {
      setTimeout(resolve, HEALTH_PATIENCE_MS, false).unref();
      ping(prioritySql, {}).then(
        () => resolve(true),
        () => resolve(false),
      );
    });
    // Without Redis a node still serves, and should be passed over only if another has it.
    return reply.code(database && !platform.isCutOff() ? 200 : 503).send({ database, bus: bus.isUp() });
  });
  return app;
}

/** Returns the port, which the system chooses for 0. An error names the settings: `prefix` and HOST or PORT. */
export async function listen(app: FastifyInstance, host: string, port: number, prefix = ""): Promise<number> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new StartupError(`Port ${port} is in use. Stop what uses it, or set another ${prefix}PORT.`);
    if (code === "EACCES")
      throw new StartupError(`This user may not listen on port ${port}. Set another ${prefix}PORT.`);
    throw new StartupError(`${prefix}HOST ${host} is not an address of this machine (${code}).`);
  }
  return (app.server.address() as AddressInfo).port;
}
