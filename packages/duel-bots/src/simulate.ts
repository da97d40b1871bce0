// Bots playing each other, with no server and no clock.
import {
  type Config,
  DuelMatch,
  type DuelTypes,
  optionsUnder,
  type Ruleset,
  resolveConfig,
  type Session,
} from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { type Decision, eventsFor, Random, type Told } from "@taoyuan/game";
import type { BotLevel, Result, Seat } from "@taoyuan/protocol";
import type { Action, Event, Mode, OptionsInput, Prompt } from "@taoyuan/protocol/duel";
import { duelBots } from "./bots.ts";

/** A game of eight that lasts all 50 rounds takes about a fifth of this. */
const MOST_DECISIONS = 50_000;

export interface Simulation {
  mode: Mode;
  seats?: number;
  commanders?: boolean;
  packs?: string[];
  games: number;
  levels: BotLevel[];
  seed: string | number;
}

export interface Tally {
  games: number;
  /** For each level, in the order given: games won, or winning seats in a mode with roles and no teams. */
  wins: number[];
  draws: number;
  decisions: number;
  /** The games that threw or hung, counted from 0. */
  failures: { game: number; error: unknown }[];
}

export interface Observer {
  /** Answers in place of the bot, where it gives an action. */
  overrule?(prompt: Prompt, seat: Seat): Action | undefined;
  told?(told: Told<Event>[]): void;
  decided?(seat: Seat, prompt: Prompt, decision: Decision<DuelTypes>): void;
  /** The game with all its secrets, and the answer that it is about to get. */
  beforeAnswer?(session: Session, seat: Seat, action: Action): void;
}

/** A table with no clock. */
export function configFor(rules: Ruleset, mode: Mode, seats?: number, more: OptionsInput = {}): Config {
  return resolveConfig(rules, optionsUnder(rules).parse({ ...more, mode, seats, turnSeconds: 0 }));
}

/** One game between bots, a level for each person. It throws if the rules or a bot do, or if the game hangs. */
export function playGame(
  rules: Ruleset,
  config: Config,
  levels: BotLevel[],
  seed: string,
  observer: Observer = {},
): Result {
  const match = new DuelMatch(rules, Random.fromText(seed));
  const source = Random.fromText(`bots ${seed}`);
  const bots = duelBots(rules);
  const players = levels.map((level, seat) => bots.create(level, seat, source.fork()));
  let told = match.apply({ type: "start", at: 0, config, bots: levels });
  for (let decisions = 0; decisions < MOST_DECISIONS; decisions++) {
    observer.told?.(told);
    const result = match.result();
    if (result) return result;
    for (const [seat, bot] of players.entries()) {
      if (levels[seat] !== "random") for (const event of eventsFor(told, seat)) bot.see(event);
    }
    const seat = match.people.at(match.session.waiting[0] ?? 0);
    const prompt = match.prompt(seat);
    const decision = prompt && players[seat]?.decide(prompt);
    if (!prompt || !decision) throw new Error("the game hangs: nobody answers");
    observer.decided?.(seat, prompt, decision);
    const action = observer.overrule?.(prompt, seat) ?? decision.action;
    observer.beforeAnswer?.(match.session, seat, action);
    told = match.apply({ type: "act", at: 0, seat, action });
  }
  throw new Error(`the game hangs: no result after ${MOST_DECISIONS} decisions`);
}

/** Each deal is played once for each level, with the levels moved on by one place, so that luck mostly cancels out. */
export function simulate(rules: Ruleset, simulation: Simulation, play = playGame): Tally {
  const { mode, seats, commanders, packs, games, levels, seed } = simulation;
  const config = configFor(rules, mode, seats, { commanders, packs });
  const { teamOf, roles } = sure(rules.modes.get(mode));
  const people = new Set(config.holders).size || config.seats;
  const sideOf = (person: Seat): number => teamOf?.(config.holders?.indexOf(person) ?? person) ?? person;
  const tally: Tally = { games, wins: levels.map(() => 0), draws: 0, decisions: 0, failures: [] };
  const observer = { decided: () => void tally.decisions++ };
  // Between equals, a swap would only play the same game again.
  const gamesPerDeal = new Set(levels).size;
  for (let game = 0; game < games; game++) {
    const entrants = Array.from({ length: people }, (_, person) => (sideOf(person) + game) % levels.length);
    const seated = entrants.flatMap((entrant) => levels[entrant] ?? []);
    try {
      const { winners } = play(rules, config, seated, `${seed} ${Math.floor(game / gamesPerDeal)}`, observer);
      if (winners.length === 0) tally.draws++;
      const credited = roles && !teamOf ? winners : winners.slice(0, 1);
      tally.wins = tally.wins.map((wins, level) => wins + credited.filter((seat) => entrants[seat] === level).length);
    } catch (error) {
      tally.failures.push({ game, error });
    }
  }
  return tally;
}
