import { eventsFor, Random } from "@taoyuan/game";
import { Refusal } from "@taoyuan/protocol";
import { twentyfour } from "../game.ts";
import { referenceSolution } from "./reference.ts";

/** A match driven by hand. */
export class Scene {
  told = [];
  at = 0;

  constructor(options, { seed = 1, bots = [null], ...config } = {}) {
    this.options = twentyfour.options.parse(options);
    this.match = twentyfour.create(Random.fromText(seed));
    this.feed({ type: "start", config: { options: this.options, ...config }, bots });
  }

  feed(input) {
    this.match.vet({ at: this.at, ...input });
    const told = this.match.apply({ at: this.at, ...input });
    this.told.push(...told);
    return told.map(({ event }) => event);
  }

  events(seat = 0) {
    return eventsFor(this.told, seat);
  }

  view(seat = 0) {
    return this.events(seat).reduce(twentyfour.reduce, twentyfour.emptyView(seat));
  }

  get run() {
    return this.view().run;
  }

  get numbers() {
    const { run, race } = this.view();
    return run.hand?.numbers ?? race.round.numbers;
  }

  get solution() {
    return referenceSolution(this.numbers, this.options.target);
  }

  /** A string is an answer. */
  act(move, seat = 0) {
    const fields = typeof move === "string" ? { type: "answer", text: move } : move;
    return this.feed({ type: "act", seat, action: { n: this.match.prompt(seat)?.n ?? 999, ...fields } });
  }

  answerRightly(seat = 0) {
    return this.act(this.solution ?? "no", seat);
  }

  /** The code with which a move is refused. A refusal must change nothing. */
  refusalOf(move, seat = 0) {
    const before = JSON.stringify(this.match.prompt(seat));
    try {
      this.act(move, seat);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return JSON.stringify(this.match.prompt(seat)) === before ? error.code : "changed the prompt";
    }
    return "accepted";
  }

  wait() {
    this.at = this.match.wakeAt();
    return this.feed({ type: "timeout" });
  }
}

/** The first scene, by seed, that suits. */
export function sceneWhere(suits, make) {
  for (let seed = 1; seed < 5000; seed++) {
    const scene = make(seed);
    if (suits(scene)) return scene;
  }
  throw new Error("no seed gives such a scene");
}
