// From a config to the first prompt: by the mode's own set-up, or from a given position.
import type { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { CardId, Setup } from "@taoyuan/protocol/duel";
import type { Config } from "./config.ts";
import { content } from "./content.ts";
import { Duel } from "./engine/duel.ts";
import type { Flow } from "./engine/flow.ts";
import { setChained } from "./engine/health.ts";
import type { Log } from "./engine/log.ts";
import { draw, type Move, relocate } from "./engine/moves.ts";
import { enter, vacantSeat } from "./engine/player.ts";
import { Session } from "./engine/session.ts";
import { playTurns } from "./engine/turn.ts";
import { dealRoles, giveRole } from "./modes/identity.ts";
import { lineUp } from "./modes/kof.ts";
import { OPENING_HAND } from "./modes/mode.ts";

/** Starts a game with no clocks. Without a log it records no events. */
export function openGame(config: Config, random: Random, log: Log | null = null): Session {
  const duel = emptyTable(config, random, log);
  if (!config.setup) return new Session(duel, playFromStart(duel, config));
  layOut(duel, config.setup);
  return new Session(duel, playTurns(duel, "play"));
}

/** A shuffled deck and seats with no heroes. */
export function emptyTable(config: Config, random: Random, log: Log | null): Duel {
  const { mode, seats: count, setup } = config;
  const { firstSeats, teamOf } = content.modes[mode];
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const first = setup ? 0 : random.pick(firstSeats ?? seats);
  const deck = random.shuffled(content.cards.map(({ id }) => id));
  const openHands = setup?.openHands ?? false;
  const position = {
    mode,
    first,
    turn: first,
    round: 1,
    deck,
    discard: [],
    seats: seats.map(() => vacantSeat()),
    openHands,
  };
  const duel = new Duel(content, position, random, log);

  const clocks = { turn: config.turnSeconds, response: config.responseSeconds };
  log?.tell({ type: "started", mode, seats: count, first, teams: teamOf && seats.map(teamOf), clocks });
  for (const player of duel.players) {
    const event = { type: "hand_opened", seat: player.seat } as const;
    if (openHands) log?.tell(event);
    else log?.confide(duel.confidants(player), event);
  }
  return duel;
}

function* playFromStart(duel: Duel, config: Config): Flow {
  const mode = content.modes[config.mode];
  yield* mode.chooseHeroes(duel, config);
  for (const player of duel.living()) draw(duel, player, OPENING_HAND + (mode.extraCards?.(duel, player.seat) ?? 0));
  yield* playTurns(duel, "start");
}

/** Builds a position on an empty table with ordinary moves, so that its events tell each viewer what they may see. */
export function layOut(duel: Duel, { seats, deck = [], discard = [] }: Setup): void {
  if (duel.mode === "identity" && !seats.some(({ role }) => role)) dealRoles(duel);
  for (const [seat, laid] of seats.entries()) layOutSeat(duel, seat, laid);
  deal(duel, discard, { to: "discard" });
  const rest = duel.deck.filter((card) => !deck.includes(card));
  duel.deck.splice(0, duel.deck.length, ...deck, ...rest);
}

function layOutSeat(duel: Duel, seat: Seat, laid: Setup["seats"][number]): void {
  const { hero, hp, hand, equipment = [], judgement = [], chained = false, role, reserve = [] } = laid;
  if (role) giveRole(duel, seat, role);
  if (duel.mode === "kof") for (const next of [hero, ...reserve]) lineUp(duel, duel.at(seat), next);
  const receiver = enter(duel, seat, hero, hp);
  setChained(duel, receiver, chained);
  deal(duel, hand, { to: "hand", receiver });
  deal(duel, equipment, { to: "equipment", receiver });
  for (const card of judgement) deal(duel, [card], { to: "judgement", receiver, as: duel.card(card).name });
}

function deal(duel: Duel, cards: CardId[], where: Pick<Move, "to" | "receiver" | "as">): void {
  relocate(duel, { cards, from: "deck", reason: "setup", ...where });
}
