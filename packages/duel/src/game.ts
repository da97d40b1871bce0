import type { Game } from "@taoyuan/game";
import { Action, emptyView, reduce, type ShownOptions } from "@taoyuan/protocol/duel";
import { holdersOf, isOneOnOne, resolveConfig, seatCount } from "./config.ts";
import type { Ruleset } from "./engine/content.ts";
import { DuelMatch, type DuelTypes } from "./match.ts";
import { optionsUnder } from "./options.ts";
import { packsUsed } from "./pins.ts";
import { hasHousePacks } from "./ruleset.ts";

/** The duel under a ruleset, without bots. */
export function duelGame(rules: Ruleset): Game<DuelTypes> {
  const hasHouse = hasHousePacks(rules);
  return {
    id: "duel",
    // Of the stored form of inputs and events. What a match is played with is pinned in its config.
    version: 1,
    options: optionsUnder(rules),
    action: Action,
    terms(options) {
      const people = new Set(holdersOf(rules, options)).size;
      const oneOnOne = isOneOnOne(rules, options.mode, people);
      const { botsFill, ranked, queued } = rules.modes.get(options.mode) ?? {};
      const { setup, freeChoice, role, redraw, swap } = options;
      const isRanked = ranked && !(setup || freeChoice || role || redraw || swap);
      const usesHousePack = (): boolean => packsUsed(rules, resolveConfig(rules, options)).some(({ house }) => house);
      const ratable = Boolean(isRanked) && !(hasHouse && usesHousePack());
      return {
        seats: botsFill ? { min: 1, max: seatCount(rules, options) } : { min: people, max: people },
        filledTo: botsFill ? people : undefined,
        ratable,
        ladder: ranked && !oneOnOne ? options.mode : undefined,
        queued: ratable || queued,
        onePerson: options.turnSeconds === 0 || role !== undefined,
        drawable: oneOnOne,
        // At a larger table a stand-in keeps the seat.
        absenceForfeits: oneOnOne,
        latecomers: false,
      };
    },
    // A chosen role may be a hidden one.
    shown: ({ role: _, ...options }): ShownOptions => ({
      ...options,
      seats: seatCount(rules, options),
      setup: options.setup && true,
    }),
    create: (random) => new DuelMatch(rules, random),
    emptyView,
    reduce,
  };
}
