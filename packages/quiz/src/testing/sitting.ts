import { eventsFor, Random } from "@taoyuan/game";
import { emptyView, Options, reduce } from "@taoyuan/protocol/quiz";
import { createQuiz } from "../game.ts";
import { writePaper } from "../paper.ts";
import { library } from "../questions/testing/library.ts";

export const quiz = createQuiz(library);

/** The words term1, term2 and so on, each with a character for its meaning. */
export const numbered = (size) =>
  Array.from({ length: size }, (_, n) => ({
    word: `term${n + 1}`,
    meaning: String.fromCodePoint(0x5000 + (n % 9000)),
  }));

export function configFor(sent, { rows, seed = 1 } = {}) {
  const options = Options.parse({ bank: "cet4", form: "word_meaning", ...sent });
  const { challenge: mode, form, seconds, hostPlays } = options;
  const paper = writePaper(library, options, Random.fromText(seed), rows);
  const common = { mode, paper, material: { name: { zh: "词表", en: "List" }, form } };
  return mode === "live" ? { ...common, seconds, host: { seat: 0, plays: hostPlays } } : { ...common, board: "board" };
}

/** A match under way, with a clock that the test moves. */
export class Sitting {
  at = 0;
  told = [];

  constructor(config, { seats = 1, seed = 1, game = quiz } = {}) {
    this.config = config;
    this.match = game.create(Random.fromText(seed));
    this.feed({ type: "start", config, bots: Array(seats).fill(null) });
  }

  feed(input) {
    const told = this.match.apply({ ...input, at: this.at });
    this.told.push(...told);
    return told;
  }

  act(action, seat = 0) {
    return this.feed({ type: "act", seat, action });
  }

  /** Only for the questions that the paper has written out. */
  answer(correct, { seat = 0, after = 1000 } = {}) {
    this.at += after;
    const { id, options } = this.match.prompt(seat);
    const item = this.config.paper.items[id - 1];
    if (item.kind === "typed") return this.act({ prompt: id, text: correct ? item.key : "?" }, seat);
    return this.act({ prompt: id, option: options[(item.answer + (correct ? 0 : 1)) % 4].id }, seat);
  }

  guess(random) {
    const { id, options } = this.match.prompt(0);
    return this.act({ prompt: id, option: random.pick(options).id });
  }

  timeOut() {
    this.at = this.match.wakeAt();
    return this.feed({ type: "timeout" });
  }

  view(seat = 0) {
    return eventsFor(this.told, seat).reduce(reduce, emptyView(seat));
  }

  get graded() {
    return this.told.flatMap(({ event }) => (event.type === "graded" ? [event] : []));
  }
}
