import type { Input, Match, Standing } from "@taoyuan/game";
import { Refusal, type Result } from "@taoyuan/protocol";
import { type Action, type Asked, type EndReason, type Prompt, RULES } from "@taoyuan/protocol/quiz";
import { dictate, judge, show, solve, Tally, type Verdict } from "./marking.ts";
import type { Item } from "./paper.ts";
import type { News, QuizTypes, RunConfig } from "./types.ts";

const SECOND = 1000;

type Open = { item: Item; asked: Asked; at: number; deadline: number | null };

/** One player alone: a challenge, practice or a review. Each answer brings the next question at once. */
export class Run implements Match<QuizTypes> {
  readonly #config: RunConfig;
  readonly #items: Iterator<Item, void>;
  readonly #tally = new Tally();
  #open: Open | null = null;
  #ending: { reason: EndReason; ms: number; ranked: boolean } | null = null;

  constructor(config: RunConfig, items: Iterator<Item, void>) {
    this.#config = config;
    this.#items = items;
  }

  apply(input: Input<QuizTypes>): News {
    if (input.type === "start") return this.#start(input.at);
    const open = this.#open;
    if (!open) throw new Refusal("stale_prompt");
    switch (input.type) {
      case "act":
        return this.#act(open, input.action, input.at);
      case "timeout":
        return this.#timeOut(open, input.at);
      case "resign":
        return this.#end("stopped", input.at);
      default:
        throw new Refusal("illegal_action");
    }
  }

  prompt(): Prompt | null {
    return this.#open && { ...this.#open.asked, kind: "question", deadline: this.#open.deadline };
  }

  wakeAt(): number | null {
    return this.#open?.deadline ?? null;
  }

  result(): Result | null {
    if (!this.#ending) return null;
    const { reason } = this.#ending;
    return { winners: reason === "stopped" ? [] : [0], reason, scores: [this.#tally.score] };
  }

  standing(): Standing {
    const { mode, board } = this.#config;
    const { right, wrong, score } = this.#tally;
    if (!board || !this.#ending?.ranked) return this.#tally.standing();
    const { ms } = this.#ending;
    const record = { board, score: mode === "race" ? -ms : score, detail: { points: score, right, wrong, ms } };
    return { ...this.#tally.standing(), record };
  }

  #start(at: number): News {
    const { mode, material, paper, board } = this.#config;
    const questions = paper.reserve ? null : paper.items.length;
    return [{ event: { type: "started", mode, material, questions, board, host: null, seats: 1 } }, ...this.#ask(at)];
  }

  #ask(at: number): News {
    const { value: item } = this.#items.next();
    if (!item) return this.#end("finished", at);
    const { mode } = this.#config;
    const id = (this.#open?.asked.id ?? 0) + 1;
    const asked = mode === "practice" || mode === "review" ? dictate(item, id) : show(item, id);
    const deadline = this.#deadlineFor(item, at);
    this.#open = { item, asked, at, deadline };
    return [{ event: { type: "asked", question: asked, at, deadline } }];
  }

  #deadlineFor({ kind }: Item, at: number): number | null {
    const { mode } = this.#config;
    if (mode === "timed") return RULES.timed.seconds * SECOND;
    if (mode !== "flawless") return null;
    return at + (kind === "typed" ? RULES.flawless.typedSeconds : RULES.flawless.seconds) * SECOND;
  }

  #act(open: Open, action: Action, at: number): News {
    if ("command" in action) throw new Refusal("illegal_action", "only a round at a table has commands");
    if (action.prompt !== open.asked.id) throw new Refusal("stale_prompt");
    const verdict = judge(open.item, action);
    if (open.deadline !== null && at >= open.deadline) return this.#timeOut(open, at);
    const news = this.#mark(open, verdict, at);
    const fails = this.#config.mode === "flawless" && !verdict.correct;
    return [...news, ...(fails ? this.#end("mistake", at) : this.#ask(at))];
  }

  /** The question that three minutes cut off is no mistake. */
  #timeOut(open: Open, now: number): News {
    const at = open.deadline ?? now;
    const news = this.#config.mode === "flawless" ? this.#mark(open, { given: null, correct: false }, at) : [];
    return [...news, ...this.#end("time", at)];
  }

  #mark(open: Open, verdict: Verdict, at: number): News {
    // Against the clock a miss costs a point, or guessing fast would pay.
    const costs = this.#config.mode === "timed" && this.#tally.score > 0;
    const mark = { ...verdict, ms: at - open.at, points: verdict.correct ? 1 : costs ? -1 : 0 };
    this.#tally.add(mark);
    return solve(open.item, [mark]);
  }

  #end(reason: EndReason, at: number): News {
    const { mode, board } = this.#config;
    const { right, wrong, score } = this.#tally;
    const ms = at + (mode === "race" ? wrong * RULES.race.penaltySeconds * SECOND : 0);
    const counts = mode === "race" ? reason === "finished" && right >= RULES.race.rightToRank : score > 0;
    this.#open = null;
    this.#ending = { reason, ms, ranked: board !== null && counts };
    return [{ event: { type: "ended", ...this.#ending } }];
  }
}
