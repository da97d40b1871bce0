import { join, sep } from "node:path";
import helmet from "@fastify/helmet";
import staticFiles from "@fastify/static";
import { Refusal } from "@taoyuan/protocol";
import type { FastifyInstance } from "fastify";
import { root } from "../installation.ts";

const SELF = "'self'";
const NONE = "'none'";

/** Serves the built web app, under a policy that lets a page load nothing from elsewhere and run nothing inline. */
export async function serveWeb(app: FastifyInstance, isHttps: boolean): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false, // they upgrade requests to https, which a hall on a local network doesn't have
      directives: {
        defaultSrc: [SELF],
        imgSrc: [SELF, "data:", "blob:"],
        // Safari before 15.4 doesn't count the page's own sockets as 'self'.
        connectSrc: [
          SELF,
          ({ headers: { host = "" } }) => (/^[\w.:-]+$/.test(host) ? `ws://${host} wss://${host}` : SELF),
        ],
        objectSrc: [NONE],
        baseUri: [NONE],
        formAction: [SELF],
        frameAncestors: [NONE],
      },
    },
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    // Over plain http browsers ignore these two, and complain in the console.
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: false,
  });

  await app.register(staticFiles, {
    root: join(root, "dist/web"),
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, path) {
      const named = path.includes(`${sep}web${sep}assets${sep}`); // by a hash of their content
      reply.header("cache-control", named ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });

  app.setNotFoundHandler((request, reply) => {
    const isPage = ["GET", "HEAD"].includes(request.method) && !/^\/(api\/|assets\/)|^[^?]*\./.test(request.url);
    if (isPage) return reply.sendFile("index.html");
    throw new Refusal("not_found");
  });
}
