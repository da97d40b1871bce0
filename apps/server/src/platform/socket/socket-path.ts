import { IncomingMessage } from "node:http";

const SOCKET_PATH = "/api/v1/ws";

/**
 * Node hands every request that asks for an upgrade to the server's "upgrade" listeners. This one asks only at the
 * socket's path, so that others are served as plain HTTP: Java's client, for one, offers HTTP/2 with each request.
 */
export class UpgradesOnlyAtSocketPath extends IncomingMessage {
  // Not initialised here, since the base class sets it first.
  declare private asked: boolean;

  get upgrade(): boolean {
    return this.asked && (this.method === "CONNECT" || this.url?.split("?")[0] === SOCKET_PATH);
  }

  set upgrade(asked: boolean) {
    this.asked = asked;
  }
}
