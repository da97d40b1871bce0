import type { Game, Match, Random } from "@taoyuan/game";
import { Action, bounds, emptyView, isRace, Options, reduce } from "@taoyuan/protocol/twentyfour";
import { RaceBot } from "./bots.ts";
import { isPlayable } from "./dealer.ts";
import { Race } from "./race.ts";
import { Run } from "./run.ts";
import type { TwentyfourTypes } from "./types.ts";

const UNPLAYABLE = {
  zh: "这个范围里的数很难算出这个目标，请换个范围或目标",
  en: "Numbers in this range hardly ever make this target. Choose another range or target",
};

/** Only the `start` input says whether a match is a run or a race. */
function create(random: Random): Match<TwentyfourTypes> {
  let match: Match<TwentyfourTypes> | undefined;
  const started = (): Match<TwentyfourTypes> => {
    if (!match) throw new Error("the match has not started");
    return match;
  };
  return {
    apply(input) {
      if (input.type === "start") {
        const { options } = input.config;
        match = isRace(options.mode) ? new Race(random, options, options.mode) : new Run(random, input.config);
      }
      return started().apply(input);
    },
    vet: (input) => match?.vet?.(input),
    prompt: (seat) => started().prompt(seat),
    wakeAt: () => started().wakeAt(),
    result: () => started().result(),
    standing: (seat) => started().standing(seat),
  };
}

export const twentyfour: Game<TwentyfourTypes> = {
  id: "twentyfour",
  version: 1,
  options: Options.refine(isPlayable, { params: { text: UNPLAYABLE }, message: UNPLAYABLE.en }),
  action: Action,
  terms: ({ mode }) => ({
    seats: isRace(mode) ? bounds.racers : { min: 1, max: 1 },
    ratable: false,
    onePerson: !isRace(mode),
    drawable: false,
    // Every round has a clock, so nobody's absence holds up a race.
    absenceForfeits: false,
    latecomers: false,
  }),
  shown: (options) => options,
  create,
  emptyView,
  reduce,
  bots: { create: (level, seat, random) => new RaceBot(level, seat, random) },
};
