import type { Input, Match, Random, Standing, Told } from "@taoyuan/game";
import { Refusal, type Result, type Seat } from "@taoyuan/protocol";
import type { Options } from "@taoyuan/protocol/duel";
import {
  type Action,
  type EndReason,
  type Event,
  isWindow,
  PASS,
  type Prompt,
  type View,
} from "@taoyuan/protocol/duel";
import type { Config } from "./config.ts";
import { sure } from "./engine/flow.ts";
import { Log } from "./engine/log.ts";
import type { Choice, Session } from "./engine/session.ts";
import { opponentOf } from "./modes/choosing.ts";
import { openGame } from "./opening.ts";

export interface DuelTypes {
  options: Options;
  config: Config;
  action: Action;
  event: Event;
  prompt: Prompt;
  view: View;
}

const TIMEOUTS_TO_FORFEIT = 3;

interface Sitter {
  /** A person is `present`, `away` with a stand-in, or has `left` the seat to it. */
  status: "bot" | "present" | "away" | "left";
  /** The others don't know of the stand-in yet. Letting a window lapse suggests holding the card that it asks for. */
  secretly: boolean;
  /** Prompts in a row that ran out. */
  timeouts: number;
  heroes: string[];
}

/** A game as the hall runs it: the rules, with clocks and with people who come and go. */
export class DuelMatch implements Match<DuelTypes> {
  readonly #random: Random;
  readonly #log = new Log();
  #started: { config: Config; session: Session } | null = null;
  #sitters: Sitter[] = [];
  /** The open question, and when it runs out. All who are asked it share the one clock. */
  #clock: { prompt: number; deadline: number | null } | null = null;
  #turnsBegun = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  /** The rules under the clocks. It holds every secret, so it is for tests and tools, never for a bot. */
  get session(): Session {
    return sure(this.#started).session;
  }

  apply(input: Input<DuelTypes>): Told<Event>[] {
    if (input.type === "start") this.#start(input);
    else if (!this.#started || this.result()) throw new Refusal("stale_prompt", "the match is not running");
    else if (input.type === "act") this.#act(input.seat, input.action);
    else if (input.type === "timeout") this.#timeOut(input.at);
    else if (input.type === "resign") this.#resign(input.seat, input.reason);
    else if (input.type === "return") this.#return(input.seat);
    else if (input.type === "draw") this.session.stop([], "agreed");
    else throw new Refusal("forbidden", "nobody joins a duel under way");

    this.#windClock(input.at);
    const told = this.#log.drain();
    for (const { event } of told) {
      if (event.type === "hero_entered") this.#sitter(event.seat).heroes.push(event.hero);
      if (event.type === "turn_began") this.#turnsBegun++;
    }
    return told;
  }

  prompt(seat: Seat): Prompt | null {
    const prompt = this.#started?.session.prompt(seat);
    return prompt ? { ...prompt, deadline: this.wakeAt() } : null;
  }

  wakeAt(): number | null {
    return this.#clock?.deadline ?? null;
  }

  result(): Result | null {
    return this.#started?.session.duel.outcome ?? null;
  }

  standing(seat: Seat): Standing {
    const { config, session } = sure(this.#started);
    const { status, heroes } = this.#sitter(seat);
    const byTheRules = ["victory", "deck_exhausted", "round_limit"].includes(sure(session.duel.outcome).reason);
    // With hidden roles, only a whole round is sure to have reached every side.
    const eachSideMoved = session.duel.round > 1 || (config.mode !== "identity" && this.#turnsBegun > 2);
    return { played: !config.setup && status !== "left" && (byTheRules || eachSideMoved), heroes };
  }

  hasStandIn(seat: Seat): boolean {
    const status = this.#sitters[seat]?.status;
    return status === "away" || status === "left";
  }

  #sitter(seat: Seat): Sitter {
    const sitter = this.#sitters[seat];
    if (!sitter) throw new Refusal("forbidden", "there is no such seat");
    return sitter;
  }

  get #isOneOnOne(): boolean {
    return this.#sitters.length === 2;
  }

  #start({ config, bots }: Extract<Input<DuelTypes>, { type: "start" }>): void {
    if (this.#started) throw new Refusal("forbidden", "the match has started");
    this.#sitters = Array.from({ length: config.seats }, (_, seat) => ({
      status: bots[seat] ? "bot" : "present",
      secretly: false,
      timeouts: 0,
      heroes: [],
    }));
    this.#started = { config, session: openGame(config, this.#random, this.#log) };
  }

  #act(seat: Seat, action: Action): void {
    const prompt = this.session.prompt(seat);
    if (prompt?.id !== action.prompt) throw new Refusal("stale_prompt");
    this.session.answer(seat, action);
    // A client declines by itself what its player can't answer, so that is no sign of life.
    if (action.option !== PASS || prompt.kind === "play") this.#sitter(seat).timeouts = 0;
  }

  #timeOut(at: number): void {
    const { session } = this;
    if (at < (this.wakeAt() ?? Infinity)) throw new Refusal("illegal_action", "no clock has run out");
    const late = session.waiting.map((seat) => ({ seat, prompt: sure(session.prompt(seat)) }));
    for (const { seat, prompt } of late) {
      const sitter = this.#sitter(seat);
      if (!isWindow(prompt)) {
        sitter.timeouts++;
        this.#log.tell({ type: "timed_out", seat });
      }
      if (!this.#isOneOnOne && sitter.status === "present") this.#standIn(seat, "away", isWindow(prompt));
    }

    const patient = [0, 1].filter((seat) => this.#sitter(seat).timeouts < TIMEOUTS_TO_FORFEIT);
    if (this.#isOneOnOne && patient.length < 2) session.stop(patient, "timeout");
    else for (const { seat, prompt } of late) session.answer(seat, harmless(prompt));
  }

  #resign(seat: Seat, reason: EndReason): void {
    if (this.#sitter(seat).status === "left") throw new Refusal("forbidden", "the seat has been given up");
    if (this.#isOneOnOne) {
      this.session.stop(opponentOf(seat), reason);
      return;
    }
    this.#standIn(seat, "left");
    if (this.#sitters.every(({ status }) => status === "bot" || status === "left")) this.session.stop([], "abandoned");
  }

  #standIn(seat: Seat, status: "away" | "left", secretly = false): void {
    Object.assign(this.#sitter(seat), { status, secretly });
    this.#tellOfSitter({ type: "stood_in", seat, left: status === "left" });
  }

  #tellOfSitter(event: Extract<Event, { type: "stood_in" | "returned" }>): void {
    if (this.#sitter(event.seat).secretly) this.#log.confide([event.seat], event);
    else this.#log.tell(event);
  }

  #return(seat: Seat): void {
    const sitter = this.#sitter(seat);
    if (sitter.status !== "away") throw new Refusal("forbidden", "no stand-in is keeping this seat");
    sitter.status = "present";
    this.#tellOfSitter({ type: "returned", seat });
  }

  /** Starts the clock of a new question, and tells the table who is asked. */
  #windClock(at: number): void {
    const { config, session } = sure(this.#started);
    const [first] = session.waiting;
    const prompt = first === undefined ? null : session.prompt(first);
    if (!prompt) this.#clock = null;
    if (!prompt || prompt.id === this.#clock?.prompt) return;

    // Whoever is still away when their own turn comes was not merely slow.
    const sitter = this.#sitter(sure(first));
    if (prompt.kind === "play" && sitter.status === "away" && sitter.secretly) this.#standIn(sure(first), "away");

    const seconds = isWindow(prompt) ? config.responseSeconds : config.turnSeconds;
    this.#clock = { prompt: prompt.id, deadline: seconds ? at + seconds * 1000 : null };
    this.#log.tell({ type: "asked", seats: [...session.waiting], kind: prompt.kind, about: prompt.about });
  }
}

/** What a timeout answers: a pass, or where that is not allowed, the least that the first option takes. */
function harmless({ options }: Prompt): Choice {
  const { id, cards, targets } = options.find((option) => option.id === PASS) ?? sure(options[0]);
  return { option: id, cards: cards?.from.slice(0, cards.min), targets: targets?.from.slice(0, targets.min) };
}
