import { eventsFor, Random } from "@taoyuan/game";
import { emptyView, ROLES, reduce } from "@taoyuan/protocol/duel";
import { Log } from "../engine/log.ts";
import { relocate } from "../engine/moves.ts";
import { Session } from "../engine/session.ts";
import { playTurns } from "../engine/turn.ts";
import { emptyTable, layOut } from "../opening.ts";
import { Actor, labelOf } from "./actor.ts";
import { cardBox, facesOf } from "./faces.ts";

/**
 * A position, written one seat a string, with the actors A, B, C… in those seats:
 *
 *     scene("gan_ning 3, chained, hand slash♠7 dodge, equipped axe, judgement lightning", "lu_meng", { deck: "peach♥3" })
 *
 * A seat may also start with a role, or say `dead` or `then zhang_fei`. Two seats play `single`, four `team`, and more
 * `identity`. It is A's play phase in round 2. The last argument can give `deck` (its top), `discard`, `mode`, `round`,
 * `turn` (a seat), `from: "start"` to begin at the start of the turn, and `restTo` (the seat that holds all other cards).
 */
export function scene(...args) {
  const { mode, setup, options } = parseScene(args);
  const { round = 2, turn = 0, from = "play" } = options;
  const { seats } = setup;
  const duel = emptyTable({ mode, seats: seats.length, setup }, Random.fromText("scene"), new Log());
  layOut(duel, setup);
  Object.assign(duel, { round, turn });
  for (const [seat, { dead }] of seats.entries()) duel.at(seat).alive = !dead;
  if (options.restTo !== undefined) {
    const cards = duel.deck.slice(setup.deck.length);
    relocate(duel, { cards, from: "deck", to: "hand", receiver: duel.at(options.restTo), reason: "setup" });
  }

  const game = new Stage(new Session(duel, playTurns(duel, from)));
  return { game, ...Object.fromEntries(seats.map((_, seat) => ["ABCDEFGH"[seat], new Actor(game, seat)])) };
}

export function parseScene([...args]) {
  const options = typeof args.at(-1) === "object" ? args.pop() : {};
  const { mode = { 2: "single", 4: "team" }[args.length] ?? "identity" } = options;
  const box = cardBox();
  const seats = args.map((written) => parseSeat(written, box));
  return { mode, options, setup: { seats, deck: box(options.deck), discard: box(options.discard) } };
}

function parseSeat(written, box) {
  const [head, ...clauses] = written.split(", ").map((clause) => clause.split(" "));
  const role = ROLES.includes(head[0]) ? head.shift() : undefined;
  const { hand, equipped, judgement, then, chained, dead, ...unknown } = Object.fromEntries(
    clauses.map(([word, ...rest]) => [word, rest.join(" ")]),
  );
  if (Object.keys(unknown).length > 0) throw new Error(`can't read "${written}"`);
  return {
    role,
    hero: head[0],
    hp: head[1] && Number(head[1]),
    hand: box(hand),
    equipment: box(equipped),
    judgement: box(judgement),
    reserve: then?.split(" "),
    chained: chained !== undefined,
    dead: dead !== undefined,
  };
}

/** The game under a scene. Like an actor's, its outcomes are read after declining whatever is still open. */
class Stage {
  #prompts = new Map();
  #told = [];

  constructor(session) {
    this.session = session;
  }

  /** Declines prompts until `find` makes something of the seat's. */
  reach(seat, wanted, find) {
    do {
      this.#record();
      const prompt = this.session.prompt(seat);
      const found = prompt && find(prompt);
      if (found) return found;
    } while (this.#declineOne());
    const open = this.session.waiting.map((other) => `seat ${other}'s ${labelOf(this.session.prompt(other))} prompt`);
    throw new Error(`seat ${seat} never got ${wanted}; the game stopped at ${open.join(" and ") || "its end"}`);
  }

  settled() {
    do this.#record();
    while (this.#declineOne());
    return this.session.duel;
  }

  promptsOf(seat) {
    this.settled();
    return [...this.#prompts].flatMap(([prompt, asked]) => (asked === seat && prompt.kind !== "play" ? [prompt] : []));
  }

  #record() {
    for (const seat of this.session.waiting) this.#prompts.set(this.session.prompt(seat), seat);
    this.#told.push(...this.session.duel.log.drain());
  }

  #declineOne() {
    const [seat] = this.session.waiting;
    const prompt = this.session.prompt(seat);
    if (!prompt || prompt.kind === "play" || prompt.options.at(-1).id !== "pass") return false;
    this.session.answer(seat, { option: "pass" });
    return true;
  }

  get result() {
    return this.settled().outcome;
  }

  get turn() {
    return this.settled().turn;
  }

  get discard() {
    return facesOf(this.settled().discard);
  }

  /** The events of one type, as an actor sees them, or else a spectator. */
  events(type, viewer) {
    this.settled();
    return eventsFor(this.#told, viewer?.seat ?? null).filter((event) => !type || event.type === type);
  }

  view(viewer) {
    this.settled();
    return eventsFor(this.#told, viewer?.seat ?? null).reduce(reduce, emptyView(viewer?.seat ?? null));
  }
}

export const hps = (...actors) => actors.map(({ hp }) => hp);
