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
import { explainAims } from "./aims.ts";
import { type Config, isOneOnOne } from "./config.ts";
import type { Ruleset } from "./engine/content.ts";
import { sure } from "./engine/flow.ts";
import { Log } from "./engine/log.ts";
import type { Session } from "./engine/session.ts";
import { harmless } from "./harmless.ts";
import { Headway } from "./headway.ts";
import { openGame } from "./opening.ts";
import { People, type Person } from "./people.ts";
import { whyOutdated } from "./pins.ts";
import { hasHousePacks } from "./ruleset.ts";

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
  /** A person is `present` or `away` with a stand-in, has `entrusted` the seat to it, or has `left` for good. */
  status: "bot" | "present" | "away" | "entrusted" | "left";
  /** The others don't know of the stand-in yet. Letting a window lapse suggests holding the card that it asks for. */
  secretly: boolean;
  /** They gave the seat to a stand-in while it was still in the fight, for all to see, and have not come back. */
  deserted: boolean;
  /** How many more of their play prompts they answered themselves than they entrusted to the stand-in. */
  ownShare: number;
  /** Prompts in a row that ran out. */
  timeouts: number;
  heroes: string[];
}

/** A game as the hall runs it: the rules, with clocks and with people who come and go. */
export class DuelMatch implements Match<DuelTypes> {
  readonly #rules: Ruleset;
  readonly #random: Random;
  readonly #log = new Log();
  readonly #headway: Headway | null;
  #started: { config: Config; session: Session; people: People } | null = null;
  /** One for each person. */
  #sitters: Sitter[] = [];
  /** The open question, and when it runs out. All who are asked it share the one clock. */
  #clock: { prompt: number; deadline: number | null } | null = null;
  #turnsBegun = 0;

  constructor(rules: Ruleset, random: Random) {
    this.#rules = rules;
    this.#random = random;
    this.#headway = hasHousePacks(rules) ? new Headway() : null;
  }

  /** The rules under the clocks. It holds every secret, so it is for tests and tools, never for a bot. */
  get session(): Session {
    return sure(this.#started).session;
  }

  get people(): People {
    return sure(this.#started).people;
  }

  apply(input: Input<DuelTypes>): Told<Event>[] {
    if (input.type === "start") this.#start(input);
    else if (!this.#started || this.session.duel.outcome) throw new Refusal("stale_prompt", "the match is not running");
    else if (input.type === "act") this.#act(input.seat, input.action);
    else if (input.type === "timeout") this.#timeOut(input.at);
    else if (input.type === "resign") this.#resign(input.seat, input.reason);
    else if (input.type === "entrust") this.#entrust(input.seat);
    else if (input.type === "return") this.#return(input.seat);
    else if (input.type === "draw") this.session.stop([], "agreed");
    else throw new Refusal("forbidden", "nobody joins a duel under way");

    this.#windClock(input.at);
    const told = this.#log.drain();
    for (const { event } of told) {
      this.#headway?.see(event);
      if (event.type === "hero_entered") this.#sitter(this.people.at(event.seat)).heroes.push(event.hero);
      if (event.type === "turn_began") this.#turnsBegun++;
    }
    return this.people.address(told);
  }

  prompt(person: Person): Prompt | null {
    const prompt = this.#started?.people.prompt(person);
    return prompt ? { ...prompt, deadline: this.wakeAt() } : null;
  }

  explainedPrompt(person: Person): Prompt | null {
    const prompt = this.prompt(person);
    return prompt && explainAims(this.session.duel, prompt.seat ?? sure(this.people.seatsOf(person)[0]), prompt);
  }

  wakeAt(): number | null {
    return this.#clock?.deadline ?? null;
  }

  result(): Result | null {
    const outcome = this.#started?.session.duel.outcome;
    return outcome ? this.people.result(outcome) : null;
  }

  standing(person: Person): Standing {
    const { config, session } = sure(this.#started);
    const { outcome, round, mode } = session.duel;
    const { status, heroes, deserted, ownShare } = this.#sitter(person);
    const byTheRules = ["victory", "deck_exhausted", "round_limit"].includes(sure(outcome).reason);
    // With roles or its own order of turns, only a whole round is sure to have reached every side.
    const eachSideMoved = round > 1 || (!mode.roles && !mode.nextTurn && this.#turnsBegun > 2);
    const playedItself = !(status === "left" && deserted) && ownShare >= 0;
    const played = !config.setup && playedItself && (byTheRules || eachSideMoved);
    const seat = sure(this.people.seatsOf(person)[0]);
    const side = String(mode.teamOf?.(seat) ?? session.duel.at(seat).role ?? seat);
    return { played, heroes, team: mode.ranked && !this.#isOneOnOne ? { side, deserted } : undefined };
  }

  hasStandIn(person: Person): boolean {
    const status = this.#sitters[person]?.status;
    return status === "away" || status === "entrusted" || status === "left";
  }

  isOut(person: Person): boolean {
    return this.people.seatsOf(person).every((seat) => !this.session.duel.at(seat).alive);
  }

  #sitter(person: Person): Sitter {
    const sitter = this.#sitters[person];
    if (!sitter) throw new Refusal("forbidden", "there is no such seat");
    return sitter;
  }

  get #isOneOnOne(): boolean {
    return isOneOnOne(this.#rules, sure(this.#started).config.mode, this.#sitters.length);
  }

  #start({ config, bots }: Extract<Input<DuelTypes>, { type: "start" }>): void {
    if (this.#started) throw new Refusal("forbidden", "the match has started");
    const outdated = whyOutdated(this.#rules, config);
    if (outdated) throw new Refusal("invalid_request", outdated);
    const session = openGame(this.#rules, config, this.#random, this.#log);
    const people = new People(session, config.holders);
    this.#sitters = Array.from({ length: people.count }, (_, person) => ({
      status: bots[person] ? "bot" : "present",
      secretly: false,
      deserted: false,
      ownShare: 0,
      timeouts: 0,
      heroes: [],
    }));
    this.#started = { config, session, people };
  }

  #act(person: Person, action: Action): void {
    const prompt = this.people.prompt(person);
    if (prompt?.id !== action.prompt) throw new Refusal("stale_prompt");
    this.people.answer(person, action);
    // A client declines by itself what its player can't answer, so that is no sign of life.
    const sitter = this.#sitter(person);
    if (action.option !== PASS || prompt.kind === "play") sitter.timeouts = 0;
    if (prompt.kind === "play") sitter.ownShare += sitter.status === "entrusted" ? -1 : 1;
  }

  #timeOut(at: number): void {
    const { session, people } = this;
    if (at < (this.wakeAt() ?? Infinity)) throw new Refusal("illegal_action", "no clock has run out");
    const late = session.waiting.map((seat) => ({ seat, prompt: sure(session.prompt(seat)) }));
    const counted = new Set<Person>();
    for (const { seat, prompt } of late) {
      const person = people.at(seat);
      const sitter = this.#sitter(person);
      if (!isWindow(prompt)) {
        if (!counted.has(person)) sitter.timeouts++;
        counted.add(person);
        this.#log.tell({ type: "timed_out", seat });
      }
      if (!this.#isOneOnOne && sitter.status === "present") this.#standIn(person, "away", isWindow(prompt));
    }

    const patient = [0, 1].filter((person) => this.#sitter(person).timeouts < TIMEOUTS_TO_FORFEIT);
    if (this.#isOneOnOne && patient.length < 2) this.#award(patient, "timeout");
    else for (const { seat, prompt } of late) session.answer(seat, harmless(prompt));
  }

  #resign(person: Person, reason: EndReason): void {
    if (this.#sitter(person).status === "left") throw new Refusal("forbidden", "the seat has been given up");
    if (this.#isOneOnOne) {
      this.#award([1 - person], reason);
      return;
    }
    this.#standIn(person, "left");
    if (this.#sitters.every(({ status }) => status === "bot" || status === "left")) this.#award([], "abandoned");
  }

  #award(winners: Person[], reason: EndReason): void {
    this.session.stop(
      winners.flatMap((person) => this.people.seatsOf(person)),
      reason,
    );
  }

  #entrust(person: Person): void {
    if (!["present", "away"].includes(this.#sitter(person).status))
      throw new Refusal("forbidden", "a bot has the seat already");
    this.#standIn(person, "entrusted");
  }

  #standIn(person: Person, status: "away" | "entrusted" | "left", secretly = false): void {
    const sitter = Object.assign(this.#sitter(person), { status, secretly });
    sitter.deserted ||= !secretly && !this.isOut(person);
    this.#tellOfSitter(person, (seat) => ({
      type: "stood_in",
      seat,
      left: status === "left",
      entrusted: status === "entrusted" || undefined,
    }));
  }

  #tellOfSitter(person: Person, eventAt: (seat: Seat) => Event): void {
    for (const seat of this.people.seatsOf(person)) {
      if (this.#sitter(person).secretly) this.#log.confide([seat], eventAt(seat));
      else this.#log.tell(eventAt(seat));
    }
  }

  #return(person: Person): void {
    const sitter = this.#sitter(person);
    if (sitter.status !== "away" && sitter.status !== "entrusted")
      throw new Refusal("forbidden", "no stand-in is keeping this seat");
    sitter.status = "present";
    sitter.deserted = false;
    this.#tellOfSitter(person, (seat) => ({ type: "returned", seat }));
  }

  /** Starts the clock of a new question, and tells the table who is asked. */
  #windClock(at: number): void {
    const { config, session, people } = sure(this.#started);
    const [first] = session.waiting;
    const prompt = first === undefined ? null : session.prompt(first);
    if (!prompt) this.#clock = null;
    if (!prompt || prompt.id === this.#clock?.prompt) return;

    // Whoever is still away when their own turn comes was not merely slow.
    const person = people.at(sure(first));
    const sitter = this.#sitter(person);
    if (prompt.kind === "play" && sitter.status === "away" && sitter.secretly) this.#standIn(person, "away");

    const seconds = isWindow(prompt) ? config.responseSeconds : config.turnSeconds;
    this.#clock = { prompt: prompt.id, deadline: seconds ? at + seconds * 1000 : null };
    this.#log.tell({ type: "asked", seats: [...session.waiting], kind: prompt.kind, about: prompt.about });
  }
}
