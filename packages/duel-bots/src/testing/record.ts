import { resolveConfig } from "@taoyuan/duel";
import { catalog, digest, EVERY_PACK, duel as game, rules } from "@taoyuan/duel-packs/testing";
import { eventsFor, Random } from "@taoyuan/game";
import { bots } from "./bot-table.ts";

const TABLES = [
  ...Array(4).fill({ mode: "single" }),
  { mode: "single", freeChoice: true },
  ...Array(2).fill({ mode: "kof" }),
  ...Array(3).fill({ mode: "team" }),
  ...[4, 5, 6, 7, 8].map((seats) => ({ mode: "identity", seats })),
  ...Array(2).fill({ mode: "landlord" }),
  { mode: "squad" },
  { mode: "squad", commanders: true },
  { mode: "hulao" },
];
const WITH_SETUPS = ["single", "kof", "team", "identity", "landlord"];
const GAMES = 480;

/** Now and then a table has the optional packs, fewer heroes, collections, a house rule, or a set position. */
function configOf(table, random) {
  const heroes = catalog.heroes.filter(({ boss }) => !boss).map(({ id }) => id);
  const options = { ...table, turnSeconds: random.pick([15, 30]), collection: random.chance(0.15) };
  if (random.chance(0.15)) options.banned = random.sample(heroes, 4);
  if (random.chance(0.1)) options.freeChoice = true;
  if (random.chance(0.5)) options.packs = EVERY_PACK;
  if (random.chance(0.15)) options.redraw = true;
  if (catalog.modes.find(({ id }) => id === table.mode).swaps && random.chance(0.15)) options.swap = true;
  if (WITH_SETUPS.includes(table.mode) && random.chance(0.1)) {
    const [cast, cards] = [random.shuffled(heroes), random.shuffled(catalog.cards.map(({ id }) => id))];
    const seats = Array.from({ length: game.terms(game.options.parse(table)).seats.max }, () => ({
      hero: cast.pop(),
      hp: random.between(1, 3),
      hand: cards.splice(0, 4),
      chained: random.chance(0.3),
      reserve: table.mode === "kof" ? cast.splice(0, 1) : undefined,
    }));
    options.setup = { seats, deck: cards.splice(0, 5), discard: cards.splice(0, 5), openHands: random.chance(0.5) };
  }
  return resolveConfig(
    rules,
    game.options.parse(options),
    Array.from({ length: 8 }, () => random.sample(heroes, 14)),
  );
}

/** Bots and whims answer, among people who time out, return, resign and agree to draws. */
function play(seed, table) {
  const random = Random.fromText(`table ${seed}`);
  const config = configOf(table, random);
  const seats = [...new Set(config.holders ?? Array(config.seats).keys())].sort();
  const minds = seats.map((seat) => ["normal", "random"].map((level) => bots.create(level, seat, random.fork())));
  const match = game.create(Random.fromText(seed));
  const [whim, lapses] = [random.pick([0, 0.2, 1]), random.pick([0, 0, 0.02, 0.3])];
  const inputs = [];
  let at = 0;
  function apply(input) {
    const stored = JSON.parse(JSON.stringify({ at, ...input }));
    let told;
    try {
      told = match.apply(structuredClone(stored));
    } catch (error) {
      if (error.name === "Refusal" && input.type !== "act") return;
      throw error;
    }
    inputs.push(stored);
    for (const seat of seats) for (const event of eventsFor(told, seat)) minds[seat][0].see(event);
  }

  apply({ type: "start", config, bots: seats.map((seat) => (seat > 0 && random.chance(0.2) ? "normal" : null)) });
  while (!match.result()) {
    const seat = random.pick(seats.filter((each) => match.prompt(each)));
    if (random.chance(lapses)) {
      at = match.wakeAt();
      apply({ type: "timeout" });
    } else if (match.hasStandIn(seat) && random.chance(0.1)) apply({ type: "return", seat });
    else if (random.chance(0.002)) apply({ type: "resign", seat, reason: random.pick(["resigned", "abandoned"]) });
    else if (seats.length === 2 && random.chance(0.001)) apply({ type: "draw" });
    else
      apply({ type: "act", seat, action: minds[seat][Number(random.chance(whim))].decide(match.prompt(seat)).action });
  }
  return { seed, inputs };
}

/** Today's games, and the fields and types of event that they have. */
export function record() {
  const fields = new Set();
  const games = Array.from({ length: GAMES }, (_, number) => {
    const played = play(`pinned ${number}`, TABLES[number % TABLES.length]);
    return { ...played, hash: digest(game, played, (path) => fields.add(path)) };
  });
  return { fields: [...fields].sort(), games };
}
