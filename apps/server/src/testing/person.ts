import { Api, Connection } from "@taoyuan/client";
import { pushes, Refusal, requests, routes } from "@taoyuan/protocol";
import { expect, vi } from "vitest";
import { WebSocket } from "ws";

export const PASSWORD = "peach garden oath";

/** Waits until `probe` gives something truthy, and returns it. */
export const until = (probe, timeout = 30_000) => vi.waitUntil(probe, { timeout, interval: 5 });

/** The code with which a call is refused, or "accepted". */
export const refusal = (call) =>
  call.then(
    () => "accepted",
    (error) => (error instanceof Refusal ? error.code : Promise.reject(error)),
  );

/** Whatever the hall sends must be what the protocol says, with nothing beside it. */
function conforming(schema, sent) {
  expect(schema.parse(sent)).toEqual(sent);
  return sent;
}

/** Someone using the hall through the real SDK, over real sockets. */
class Person {
  /** Every push so far. */
  pushes = [];
  /** The newest update or sync of each match. */
  latest = new Map();

  constructor(url, session) {
    this.id = session?.user.id;
    this.name = session?.user.name;
    this.token = session?.token;
    this.api = new Api(url, this.token);
    this.connection = new Connection({ url, token: this.token, WebSocket });
    for (const [type, schema] of Object.entries(pushes)) {
      this.connection.on(type, (push) => {
        const { type: _, ...fields } = push;
        conforming(schema, fields);
        this.pushes.push(push);
        if (type === "match.update") this.#note(push.match, push);
      });
    }
  }

  async call(route, input) {
    return conforming(routes[route].reply, await this.api.call(route, input));
  }

  async request(type, fields = {}) {
    const { re: _, ok: __, ...reply } = await this.connection.request(type, fields);
    return conforming(requests[type].reply, reply);
  }

  async sync(match) {
    return this.#note(match, await this.request("match.sync", { match }));
  }

  act(match, action) {
    return this.request("match.act", { match, action });
  }

  heard(type, matches = () => true) {
    return until(() => this.pushes.find((push) => push.type === type && matches(push)));
  }

  /** The pushes of a type that were sent before now: a reply comes behind them. */
  async got(type) {
    await this.request("ping");
    return this.pushes.filter((push) => push.type === type);
  }

  #note(match, position) {
    if (position.seq >= (this.latest.get(match)?.seq ?? 0)) this.latest.set(match, position);
    return position;
  }
}

/** Lets people into the hall at `url()`, and sends them all home again. */
export class Crowd {
  #people = [];
  #url;

  constructor(url) {
    this.#url = url;
  }

  /** A second tab for a session, or a visitor without one. */
  async connect(session) {
    const person = new Person(this.#url(), session);
    this.#people.push(person);
    await person.connection.ready();
    return person;
  }

  visitor() {
    return this.connect();
  }

  secondTab({ id, name, token }) {
    return this.connect({ token, user: { id, name } });
  }

  async person(name = newName()) {
    return this.connect(await new Api(this.#url()).call("POST /auth/register", { body: { name, password: PASSWORD } }));
  }

  async guest(name = newName()) {
    return this.connect(await new Api(this.#url()).call("POST /auth/guest", { body: { name } }));
  }

  people(count) {
    return Promise.all(Array.from({ length: count }, () => this.person()));
  }

  dismiss() {
    for (const person of this.#people.splice(0)) person.connection.close();
  }
}

let named = 0;
const newName = () => `player${++named}`;
