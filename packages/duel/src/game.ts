import type { Game } from "@taoyuan/game";
import { Action, emptyView, reduce, type ShownOptions } from "@taoyuan/protocol/duel";
import { bots } from "./bots/index.ts";
import { seatCount } from "./config.ts";
import { DuelMatch, type DuelTypes } from "./match.ts";
import { checkedOptions } from "./options.ts";

export const duel: Game<DuelTypes> = {
  id: "duel",
  version: 1,
  options: checkedOptions,
  action: Action,
  terms(options) {
    const seats = seatCount(options);
    const oneOnOne = seats === 2;
    return {
      seats: { min: seats, max: seats },
      ratable: oneOnOne && !options.setup && !options.freeChoice,
      onePerson: options.turnSeconds === 0,
      drawable: oneOnOne,
      // At a larger table a stand-in keeps the seat.
      absenceForfeits: oneOnOne,
      latecomers: false,
    };
  },
  shown: (options): ShownOptions => ({ ...options, seats: seatCount(options), setup: options.setup && true }),
  create: (random) => new DuelMatch(random),
  emptyView,
  reduce,
  bots,
};
