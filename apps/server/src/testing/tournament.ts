import { until } from "./person.ts";

const PATIENT = { mode: "single", turnSeconds: 600, responseSeconds: 600 };

/** A tournament, driven as its people would drive it. */
export class Cup {
  constructor(id, organiser, field) {
    Object.assign(this, { id, organiser, field: [...field] });
  }

  static async open(organiser, field, plan = {}) {
    const options = (plan.game ?? "duel") === "duel" ? { ...PATIENT, ...plan.options } : plan.options;
    const body = { name: "桃园杯", format: "swiss", game: "duel", ...plan, options };
    const cup = new Cup((await organiser.call("POST /tournaments", { body })).id, organiser, []);
    for (const person of field) await cup.enter(person);
    return cup;
  }

  static async started(organiser, field, plan) {
    const cup = await Cup.open(organiser, field, plan);
    await cup.start();
    return cup;
  }

  /** `route` is the method and what follows the tournament's own path, as in "PUT /entry". */
  as(person, route, { body = {}, query, ...params } = {}) {
    const [method, path = ""] = route.split(" ");
    const input = { params: { id: this.id, ...params }, query, body: method === "GET" ? undefined : body };
    return person.call(`${method} /tournaments/:id${path}`, input);
  }

  order(route, input) {
    return this.as(this.organiser, route, input);
  }

  async enter(person) {
    await this.as(person, "PUT /entry");
    if (!this.field.includes(person)) this.field.push(person);
  }

  start() {
    return this.order("POST /start");
  }

  read() {
    return this.order("GET");
  }

  /** Waits until the tournament is so, and returns it. */
  once(isSo) {
    return until(() => this.read().then((now) => isSo(now) && now));
  }

  ready(person, ready) {
    return person.request("tournament.ready", { tournament: this.id, ready });
  }

  peopleOf({ players }) {
    return players.map((id) => this.field.find((person) => person.id === id));
  }

  /** The latest of the person's pairings. */
  async pairingOf({ id }) {
    return (await this.read()).pairings.findLast(({ players }) => players.includes(id));
  }

  /** Starts the person's next game. Returns its pairing, with its `people`. */
  async begin(person, absent = []) {
    const pairing = await until(() => this.pairingOf(person).then((now) => now?.done === false && now));
    const people = this.peopleOf(pairing).filter((each) => !absent.includes(each));
    for (const each of people) await this.ready(each);
    return { ...(await until(() => this.pairingOf(person).then((now) => now.match && now))), people };
  }

  /** The opponent resigns the winner's next game. Resolves once a round that it ended has been followed by the next. */
  async win(winner) {
    const pairing = await this.begin(winner);
    await pairing.people.find((each) => each !== winner).request("match.resign", { match: pairing.match });
    await this.once(
      ({ state, paused, pairings }) => state === "finished" || paused || pairings.some(({ done }) => !done),
    );
    return pairing;
  }

  /** To the end, with each pairing going to whoever entered first. */
  async playOut() {
    for (let now = await this.read(); ; now = await this.read()) {
      const next = now.pairings.find(({ done }) => !done);
      if (!next) return this.once(({ state }) => state === "finished");
      await this.win(this.field.find(({ id }) => next.players.includes(id)));
    }
  }
}
