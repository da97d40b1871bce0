// From a config to the first prompt: by the mode's own set-up, or from a given position.
import type { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import { CARD_COUNT, type CardId, type Role, type Setup } from "@taoyuan/protocol/duel";
import type { Config } from "./config.ts";
import { askEach } from "./engine/ask.ts";
import { chooseKingdoms } from "./engine/changes.ts";
import type { Ruleset } from "./engine/content.ts";
import { Duel } from "./engine/duel.ts";
import { type Flow, type Offer, sure } from "./engine/flow.ts";
import { setChained } from "./engine/health.ts";
import type { Log } from "./engine/log.ts";
import { LAST_ROUND, OPENING_HAND } from "./engine/mode.ts";
import { draw, type Move, relocate } from "./engine/moves.ts";
import { enter, vacantSeat } from "./engine/player.ts";
import { dealRoles, giveRole, lineUp } from "./engine/seating.ts";
import { Session } from "./engine/session.ts";
import type { Position } from "./engine/state.ts";
import { playTurns, startGame } from "./engine/turn.ts";

export const CLASSIC_DECK: CardId[] = Array.from({ length: CARD_COUNT }, (_, id) => id);

/** Starts a game with no clocks. Without a log it records no events. */
export function openGame(rules: Ruleset, config: Config, random: Random, log: Log | null = null): Session {
  const duel = emptyTable(rules, config, random, log);
  if (!config.setup) return new Session(duel, playFromStart(duel, config));
  layOut(duel, config.setup);
  return new Session(duel, playFromLayout(duel, "play"));
}

/** A game with no events whose heroes and roles are settled, for a bot that weighs its pick. */
export function openWith(
  rules: Ruleset,
  table: Pick<Position, "mode" | "first" | "deck" | "pool">,
  cast: { hero: string; role: Role | undefined }[],
  random: Random,
): Session {
  const lastRound = rules.modes.get(table.mode)?.lastRound ?? LAST_ROUND;
  const seats = cast.map(({ role }) => vacantSeat(role));
  const position = { ...table, turn: table.first, round: 1, lastRound, discard: [], seats, openHands: true };
  const duel = new Duel(rules, position, random, null);
  for (const [seat, { hero }] of cast.entries()) enter(duel, seat, hero);
  return new Session(duel, playFromPicks(duel));
}

/** A position has had no choice of kingdoms, and no game start. */
export function* playFromLayout(duel: Duel, from: "start" | "play"): Flow {
  yield* chooseKingdoms(duel);
  yield* startGame(duel, duel.living(0));
  yield* playTurns(duel, from);
}

/** A shuffled deck and seats with no heroes. */
export function emptyTable(rules: Ruleset, config: Config, random: Random, log: Log | null): Duel {
  const { mode, seats: count, setup, holders, wish } = config;
  const { firstSeats, teamOf, cast } = sure(rules.modes.get(mode));
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const suitsWish = (seat: Seat): boolean => !wish || (seat === wish.seat) === (wish.role === cast?.(count)[0]);
  const first = setup ? 0 : random.pick((firstSeats ?? seats).filter(suitsWish));
  const deck = random.shuffled(config.deck ?? CLASSIC_DECK);
  const openHands = setup?.openHands ?? false;
  const position = {
    mode,
    first,
    turn: first,
    round: 1,
    lastRound: config.lastRound ?? LAST_ROUND,
    deck,
    discard: [],
    seats: seats.map(() => vacantSeat()),
    pool: config.heroes,
    openHands,
  };
  const duel = new Duel(rules, position, random, log);

  const clocks = { turn: config.turnSeconds, response: config.responseSeconds };
  log?.tell({
    type: "started",
    mode,
    seats: count,
    first,
    teams: teamOf && seats.map(teamOf),
    clocks,
    holders,
    deck: config.deck,
  });
  for (const player of duel.players) {
    const event = { type: "hand_opened", seat: player.seat } as const;
    if (openHands) log?.tell(event);
    else log?.confide(duel.confidants(player), event);
  }
  return duel;
}

function* playFromStart(duel: Duel, config: Config): Flow {
  yield* duel.mode.chooseHeroes(duel, config);
  yield* playFromPicks(duel, config.redraw);
}

function* playFromPicks(duel: Duel, mayRedraw = false): Flow {
  const { mode } = duel;
  yield* chooseKingdoms(duel);
  for (const player of duel.living()) draw(duel, player, OPENING_HAND + (mode.extraCards?.(duel, player.seat) ?? 0));
  if (mayRedraw) yield* offerRedraws(duel);
  yield* startGame(duel, duel.living(0));
  if (mode.beforeTurns) yield* mode.beforeTurns(duel);
  yield* playTurns(duel, "start");
}

/** All hands that are given up go back before any is drawn again, so that nobody gains by their place. */
function* offerRedraws(duel: Duel): Flow {
  const offers = (): Offer[] => [{ choice: "keep" }, { choice: "redraw" }];
  const answers = yield* askEach(duel, { kind: "redraw", players: duel.living(), offers });
  const hands = answers.flatMap(({ player, option }) =>
    option.choice === "redraw" ? { player, cards: player.hand } : [],
  );
  for (const { player, cards } of hands) relocate(duel, { cards, from: player, to: "deck", reason: "redraw" });
  if (hands.length > 0) duel.deck.splice(0, duel.deck.length, ...duel.random.shuffled(duel.deck));
  for (const { player, cards } of hands) draw(duel, player, cards.length);
}

/** Builds a position on an empty table with ordinary moves, so that its events tell each viewer what they may see. */
export function layOut(duel: Duel, { seats, deck = [], discard = [] }: Setup): void {
  if (duel.mode.cast && !seats.some(({ role }) => role)) dealRoles(duel);
  for (const [seat, laid] of seats.entries()) layOutSeat(duel, seat, laid);
  deal(duel, discard, { to: "discard" });
  const rest = duel.deck.filter((card) => !deck.includes(card));
  duel.deck.splice(0, duel.deck.length, ...deck, ...rest);
}

function layOutSeat(duel: Duel, seat: Seat, laid: Setup["seats"][number]): void {
  const { hero, hp, hand, equipment = [], judgement = [], chained = false, role, reserve = [] } = laid;
  if (role) giveRole(duel, seat, role);
  if (duel.mode.reserves) for (const next of [hero, ...reserve]) lineUp(duel, duel.at(seat), next);
  const receiver = enter(duel, seat, hero, hp);
  setChained(duel, receiver, chained);
  deal(duel, hand, { to: "hand", receiver });
  deal(duel, equipment, { to: "equipment", receiver });
  for (const card of judgement) deal(duel, [card], { to: "judgement", receiver, as: duel.card(card).name });
}

function deal(duel: Duel, cards: CardId[], where: Pick<Move, "to" | "receiver" | "as">): void {
  relocate(duel, { cards, from: "deck", reason: "setup", ...where });
}
