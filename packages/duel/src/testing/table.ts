import { eventsFor, Random } from "@taoyuan/game";
import { emptyView, reduce } from "@taoyuan/protocol/duel";
import { duelGame, randomAction, resolveConfig } from "../index.ts";

/** Every mode at every size. */
export const TABLES = [
  { mode: "single" },
  { mode: "kof" },
  { mode: "team" },
  ...[4, 5, 6, 7, 8].map((seats) => ({ mode: "identity", seats })),
  { mode: "landlord" },
  { mode: "identity", seats: 5, redraw: true, swap: true, role: "rebel" },
  { mode: "squad" },
  { mode: "squad", commanders: true },
  { mode: "hulao" },
  { mode: "hulao", seats: 2, commanders: true },
];

/** A whole match, driven as the hall drives it. */
export function startTable(rules, options, { seed = 1, bots = [], owned = [] } = {}) {
  const duel = duelGame(rules);
  const config = resolveConfig(rules, duel.options.parse(options), owned);
  const match = duel.create(Random.fromText(seed));
  const random = Random.fromText(`answers ${seed}`);
  const told = [];
  const table = {
    match,
    config,
    told,
    now: 0,
    get state() {
      return match.session.duel;
    },
    get waiting() {
      return match.session.waiting;
    },
    apply(input) {
      const caused = match.apply({ at: table.now, ...input });
      told.push(...caused);
      return caused;
    },
    act: (seat, choice) => table.apply({ type: "act", seat, action: { prompt: match.prompt(seat).id, ...choice } }),
    timeOut() {
      table.now = match.wakeAt();
      return table.apply({ type: "timeout" });
    },
    /** A random legal input, not yet applied. */
    randomAct() {
      const seat = match.people.at(random.pick(table.waiting));
      return { type: "act", seat, action: randomAction(match.prompt(seat), random) };
    },
    /** Answers at random until `done`, or to the end. */
    playUntil(done = () => false) {
      while (!match.result() && !done(match.session.prompt(table.waiting[0]))) table.apply(table.randomAct());
    },
    events: (seat, type) => eventsFor(told, seat).filter((event) => !type || event.type === type),
    view: (seat) => table.events(seat).reduce(reduce, emptyView(seat)),
  };
  table.apply({ type: "start", config, bots });
  return table;
}

export const heroesOffered = (prompt) => prompt.options.map(({ hero }) => hero);

/** For `playUntil`: the first prompt once the heroes have entered. */
export const heroesChosen = ({ kind, about }) => !["hero", "draft", "lineup"].includes(kind) && about?.ask !== "bid";

/** How many cards each seat drew before the first turn, from the first player on. */
export function openingHands(table) {
  const events = table.events(null);
  const opening = events.slice(
    0,
    events.findIndex(({ type }) => type === "turn_began"),
  );
  return opening.filter(({ type }) => type === "moved").map(({ count }) => count);
}
