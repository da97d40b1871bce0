import type { Input, Match, Standing } from "@taoyuan/game";
import { Refusal, type Result, type Seat } from "@taoyuan/protocol";
import { type Action, type EndReason, type Mark, type Prompt, RULES } from "@taoyuan/protocol/quiz";
import { type Answer, dictate, judge, show, solve, Tally } from "./marking.ts";
import type { Item } from "./paper.ts";
import type { News, QuizTypes, RoundConfig } from "./types.ts";

const COUNT_IN_MS = 3000;
const STANDINGS_MS = { term: 7000, poem: 12_000 };
/** A round whose host paused it and walked away must still end. */
const LONGEST_PAUSE_MS = 30 * 60_000;

const HOST_ONLY = { zh: "只有主持人可以这样做", en: "Only the host may do that" };

/** A live round: everyone gets each question at once, and learns how they did when it closes. */
export class Round implements Match<QuizTypes> {
  readonly #config: RoundConfig;
  readonly #tallies: Tally[] = [];
  readonly #left = new Set<Seat>();
  #asked = 0;
  #step = 0;
  #open: { item: Item; marks: Map<Seat, Mark> } | null = null;
  #deadline = 0;
  #pausedAt: number | null = null;
  #reason: EndReason | null = null;

  constructor(config: RoundConfig) {
    this.#config = config;
  }

  apply(input: Input<QuizTypes>): News {
    if (this.#reason) throw new Refusal("stale_prompt");
    const { at } = input;
    switch (input.type) {
      case "start":
        return this.#start(input.bots.length, at);
      case "act":
        return "command" in input.action
          ? this.#command(input.seat, input.action, at)
          : this.#answer(input.seat, input.action, at);
      case "timeout":
        return this.#pausedAt === null ? this.#moveOn(at) : this.#resume(this.#pausedAt, at);
      case "join":
        return this.#join(input.seat);
      case "resign":
        return this.#leave(input.seat, at);
      default:
        throw new Refusal("illegal_action");
    }
  }

  prompt(seat: Seat): Prompt | null {
    if (!this.#open || this.#pausedAt !== null || !this.#owesAnswer(seat)) return null;
    return { ...show(this.#open.item, this.#asked), kind: "question", deadline: this.#deadline };
  }

  wakeAt(): number | null {
    if (this.#reason) return null;
    return this.#pausedAt === null ? this.#deadline : this.#pausedAt + LONGEST_PAUSE_MS;
  }

  result(): Result | null {
    if (!this.#reason) return null;
    const scores = this.#scores();
    const best = Math.max(1, ...scores);
    const leaders = scores.flatMap((score, seat) => (score === best ? [seat] : []));
    const players = scores.length - (this.#config.host.plays ? 0 : 1);
    const drawn = players > 1 && leaders.length === players;
    return { winners: drawn ? [] : leaders, reason: this.#reason, scores };
  }

  standing(seat: Seat): Standing {
    return this.#tallies[seat]?.standing() ?? { played: false };
  }

  #start(seats: number, at: number): News {
    const { mode, material, paper, host } = this.#config;
    for (let seat = 0; seat < seats; seat++) this.#tallies.push(new Tally());
    return [
      { event: { type: "started", mode, material, questions: paper.items.length, board: null, host, seats } },
      { event: { type: "counting_in", ...this.#enter(at, COUNT_IN_MS) } },
    ];
  }

  #answer(seat: Seat, answer: Answer, at: number): News {
    const open = this.#open;
    if (!open || answer.prompt !== this.prompt(seat)?.id) throw new Refusal("stale_prompt");
    const verdict = judge(open.item, answer);
    if (at >= this.#deadline) return this.#moveOn(at);

    // Half the points are for being right, and half for the time that was left.
    const allowed = this.#config.seconds * 1000;
    const left = this.#deadline - at;
    const points = verdict.correct ? Math.round((RULES.live.points * (1 + left / allowed)) / 2) : 0;
    open.marks.set(seat, { ...verdict, ms: allowed - left, points });
    return [
      { event: { type: "chose", given: verdict.given }, seenBy: [seat] },
      { event: { type: "counted", answers: open.marks.size }, seenBy: [this.#config.host.seat] },
      ...this.#closeIfAllAnswered(at),
    ];
  }

  #command(seat: Seat, action: Exclude<Action, Answer>, at: number): News {
    if (seat !== this.#config.host.seat) throw new Refusal("forbidden", HOST_ONLY);
    if (action.command === "next" && action.step === this.#step) return this.#moveOn(at);
    if (action.command === "resume" && this.#pausedAt !== null) return this.#resume(this.#pausedAt, at);
    if (action.command !== "pause" || this.#pausedAt !== null) throw new Refusal("stale_prompt");
    this.#pausedAt = at;
    return [{ event: { type: "paused", left: Math.max(0, this.#deadline - at) } }];
  }

  #resume(pausedAt: number, at: number): News {
    this.#deadline += at - pausedAt;
    this.#pausedAt = null;
    return [{ event: { type: "resumed", deadline: this.#deadline } }, ...this.#closeIfAllAnswered(at)];
  }

  #join(seat: Seat): News {
    if (this.#left.delete(seat)) return [{ event: { type: "returned", seat } }];
    this.#tallies.push(new Tally());
    return [{ event: { type: "joined", seat } }];
  }

  #leave(seat: Seat, at: number): News {
    if (seat === this.#config.host.seat) return this.#end("stopped", at);
    this.#left.add(seat);
    return [{ event: { type: "left", seat } }, ...this.#closeIfAllAnswered(at)];
  }

  #closeIfAllAnswered(at: number): News {
    const waits = this.#pausedAt !== null || this.#tallies.some((_, seat) => this.#owesAnswer(seat));
    return this.#open?.marks.size && !waits ? this.#moveOn(at) : [];
  }

  #moveOn(at: number): News {
    if (this.#open) return this.#close(this.#open.item, this.#open.marks, at);
    const { paper, seconds, host } = this.#config;
    const item = paper.items[this.#asked];
    if (!item) return this.#end("finished", at);
    const id = ++this.#asked;
    this.#open = { item, marks: new Map() };
    const event = { type: "asked", question: show(item, id), ...this.#enter(at, seconds * 1000) } as const;
    if (host.plays || item.kind !== "typed") return [{ event }];
    return [{ event: { ...event, question: dictate(item, id) }, seenBy: [host.seat], otherwise: event }];
  }

  #close(item: Item, given: Map<Seat, Mark>, at: number): News {
    const { seconds, host } = this.#config;
    const silence: Mark = { given: null, correct: false, ms: seconds * 1000, points: 0 };
    const marks = this.#tallies.map((tally, seat) => {
      const mark = given.get(seat) ?? (this.#plays(seat) ? silence : null);
      if (mark) tally.add(mark);
      return mark;
    });
    this.#open = null;
    return [
      ...solve(item, marks),
      { event: { type: "marked", marks }, seenBy: [host.seat] },
      { event: { type: "standings", scores: this.#scores(), ...this.#enter(at, STANDINGS_MS[item.reveal.kind]) } },
    ];
  }

  #end(reason: EndReason, at: number): News {
    this.#open = null;
    this.#reason = reason;
    return [{ event: { type: "ended", reason, ms: at, ranked: false } }];
  }

  /** Begins a phase, which also ends a pause. */
  #enter(at: number, length: number): { at: number; deadline: number } {
    this.#step++;
    this.#pausedAt = null;
    this.#deadline = at + length;
    return { at, deadline: this.#deadline };
  }

  #plays(seat: Seat): boolean {
    const { host } = this.#config;
    return seat < this.#tallies.length && !this.#left.has(seat) && (host.plays || seat !== host.seat);
  }

  #owesAnswer(seat: Seat): boolean {
    return this.#plays(seat) && !this.#open?.marks.has(seat);
  }

  #scores(): number[] {
    return this.#tallies.map(({ score }) => score);
  }
}
