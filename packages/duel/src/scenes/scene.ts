import { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import { CARD_COUNT, type CardId, type Setup } from "@taoyuan/protocol/duel";
import type { Ruleset } from "../engine/content.ts";
import type { Duel } from "../engine/duel.ts";
import { Log } from "../engine/log.ts";
import type { Mode } from "../engine/mode.ts";
import { relocate } from "../engine/moves.ts";
import { Session } from "../engine/session.ts";
import { emptyTable, layOut, playFromLayout } from "../opening.ts";
import { Actor } from "./actor.ts";
import { cardBox } from "./faces.ts";
import { LETTERS, Stage } from "./stage.ts";

export interface Staging {
  /** The top of the deck. */
  deck?: string;
  discard?: string;
  mode?: string;
  round?: number;
  turn?: Seat;
  /** `start` begins at the start of the turn. */
  from?: "start" | "play";
  /** The seat that holds all other cards. */
  restTo?: Seat;
  /** The heroes in play. */
  pool?: string[];
  /** May change any state before the first prompt. */
  before?(duel: Duel): void;
}

export type Script = string[] | [...string[], Staging];
/** It has an actor only for each seat that was written. */
export type Scene = { game: Stage } & Record<(typeof LETTERS)[number], Actor>;

type WrittenSeat = Setup["seats"][number] & { dead: boolean };
/** What skills keep beside a seat, which a table's `setup` can't give. */
type Kept = { piles: [id: string, cards: CardId[]][]; marks: [id: string, amount: number][] };
type Parsed = {
  mode: string;
  options: Staging;
  setup: { seats: WrittenSeat[]; deck: CardId[]; discard: CardId[] };
  kept: Kept[];
};

/**
 * A position, written one seat a string, with the actors A, B, C… in those seats:
 *
 *     scene("gan_ning 3, chained, hand slash♠7 dodge, equipped axe, judgement lightning", "lu_meng", { deck: "peach♥3" })
 *
 * A seat may also start with a role, or say `pile its_id slash dodge`, `mark its_id 2`, `dead` or `then zhang_fei`. Two
 * seats play `single`, four `team`, and more `identity`. It is A's play phase in round 2. The last argument may give
 * `Staging`.
 */
export function scene(rules: Ruleset, ...script: Script): Scene {
  const { mode, setup, kept, options } = parseScene(rules, script);
  const { round = 2, turn = 0, from = "play", pool = [...rules.heroes.keys()] } = options;
  const { seats } = setup;
  const stranger = seats.find(({ hero }) => !rules.heroes.has(hero));
  if (stranger) throw new Error(`there is no hero "${stranger.hero}"`);
  const stock = rules.cards.flatMap((card) => card?.id ?? []);
  const deck = stock.length > CARD_COUNT ? stock : undefined;
  const unused = { turnSeconds: 0, responseSeconds: 0, owned: [], freeChoice: false };
  const config = {
    ...unused,
    mode,
    seats: seats.length,
    setup,
    heroes: pool,
    deck,
    lastRound: rules.modes.get(mode)?.lastRound,
  };
  const duel = emptyTable(rules, config, Random.fromText("scene"), new Log());
  layOut(duel, setup);
  Object.assign(duel, { round, turn });
  for (const [seat, { piles, marks }] of kept.entries()) {
    const receiver = duel.at(seat);
    for (const [pile, cards] of piles)
      relocate(duel, { cards, from: "deck", to: "pile", receiver, pile, reason: "setup" });
    for (const [mark, amount] of marks) duel.mark(receiver, mark, amount);
  }
  for (const [seat, { dead }] of seats.entries()) duel.at(seat).alive = !dead;
  if (options.restTo !== undefined) {
    const cards = duel.deck.slice(setup.deck.length);
    relocate(duel, { cards, from: "deck", to: "hand", receiver: duel.at(options.restTo), reason: "setup" });
  }
  options.before?.(duel);

  const game = new Stage(new Session(duel, playFromLayout(duel, from)));
  return { game, ...Object.fromEntries(seats.map((_, seat) => [LETTERS[seat], new Actor(game, seat)])) };
}

export function parseScene(rules: Ruleset, script: (string | Staging)[]): Parsed {
  const written = script.filter((part): part is string => typeof part === "string");
  const options = script.find((part): part is Staging => typeof part === "object") ?? {};
  const { mode = { 2: "single", 4: "team" }[written.length] ?? "identity" } = options;
  const played = rules.modes.get(mode);
  if (!played) throw new Error(`there is no mode "${mode}"`);
  const box = cardBox(rules.cards);
  const parsed = written.map((seat) => parseSeat(seat, box, played));
  const seats = parsed.map(({ piles: _piles, marks: _marks, ...seat }) => seat);
  return { mode, options, kept: parsed, setup: { seats, deck: box(options.deck), discard: box(options.discard) } };
}

function parseSeat(written: string, box: (written?: string) => CardId[], { roles = {} }: Mode): WrittenSeat & Kept {
  const [head = [], ...clauses] = written.split(", ").map((clause) => clause.split(" "));
  const role = (head[0] ?? "") in roles ? head.shift() : undefined;
  const [hero = "", hp] = head;
  const said: Record<string, string> = Object.fromEntries(clauses.map(([word, ...rest]) => [word, rest.join(" ")]));
  const { hand, equipped, judgement, then, chained, dead, pile: _pile, mark: _mark, ...unknown } = said;
  const [stray] = Object.keys(unknown);
  if (stray !== undefined)
    throw new Error(`can't read "${stray}" in "${written}": try hand, equipped, judgement, pile, mark or chained`);
  const each = (word: string): string[][] => clauses.filter(([first]) => first === word);
  return {
    role,
    hero,
    hp: hp ? Number(hp) : undefined,
    hand: box(hand),
    equipment: box(equipped),
    judgement: box(judgement),
    reserve: then?.split(" "),
    chained: chained !== undefined,
    dead: dead !== undefined,
    piles: each("pile").map(([, id = "", ...cards]) => [id, box(cards.join(" "))]),
    marks: each("mark").map(([, id = "", amount = "1"]) => [id, Number(amount)]),
  };
}
