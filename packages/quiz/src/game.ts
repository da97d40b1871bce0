import type { Game, Match, Random, Terms } from "@taoyuan/game";
import { Action, emptyView, Options, RULES, reduce } from "@taoyuan/protocol/quiz";
import { readPaper } from "./paper.ts";
import type { Library } from "./questions/index.ts";
import { Round } from "./round.ts";
import { Run } from "./run.ts";
import type { QuizTypes } from "./types.ts";

function terms(options: Options): Terms {
  const live = options.challenge === "live";
  const presenters = live && !options.hostPlays ? 1 : 0;
  return {
    seats: { min: 1 + presenters, max: live ? RULES.live.players + presenters : 1 },
    ratable: false,
    onePerson: !live,
    drawable: false,
    absenceForfeits: false,
    latecomers: live,
    keepsHost: live,
  };
}

/** Which rules apply is known only from the `start` input. */
function createMatch(library: Library, random: Random): Match<QuizTypes> {
  let rules: Match<QuizTypes>;
  return {
    apply(input) {
      if (input.type === "start") {
        const { config } = input;
        rules = config.mode === "live" ? new Round(config) : new Run(config, readPaper(library, config.paper, random));
      }
      return rules.apply(input);
    },
    prompt: (seat) => rules.prompt(seat),
    wakeAt: () => rules.wakeAt(),
    result: () => rules.result(),
    standing: (seat) => rules.standing(seat),
  };
}

export function createQuiz(library: Library): Game<QuizTypes> {
  return {
    id: "quiz",
    version: 1,
    options: Options,
    action: Action,
    terms,
    shown(options) {
      if (options.challenge === "review") return options;
      const keys = options.keys && { keys: null };
      if (options.challenge !== "live") return { ...options, ...keys };
      const builtIn = library.manifest.banks.find(({ id }) => id === options.bank);
      if (builtIn) return { ...options, ...keys, bank: keys ? null : builtIn.id, bankName: builtIn.name };
      return { ...options, ...keys, bank: null, ...(options.unit && { unit: null }) };
    },
    create: (random) => createMatch(library, random),
    emptyView,
    reduce,
  };
}
