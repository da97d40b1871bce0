import type { Seat } from "../basics.ts";
import type { Event } from "./events.ts";
import { defaultOptions, isRace } from "./terms.ts";
import type { Cell, Racer, RaceView, RunView, View } from "./view.ts";

const FRESH_ROUND = { found: 0, misses: 0, out: false };

export function emptyView(seat: Seat | null): View {
  return {
    seat,
    options: defaultOptions.solo,
    day: null,
    run: { level: 0, max: 0, board: [], hand: null, dealt: 0, solved: 0, score: 0, hints: 0, passes: 0, last: null },
    race: { racers: [], round: null, own: [], outcome: null, nextAt: null },
    missed: null,
    ended: null,
  };
}

function reduceRun(run: RunView, event: Event): RunView {
  switch (event.type) {
    case "board":
      return { ...run, level: event.level, max: event.max, board: new Array<Cell>(event.size).fill("unseen") };
    case "dealt": {
      const board = run.board.map((cell, place) => event.numbers[event.cells.indexOf(place)] ?? cell);
      return { ...run, board, hand: event, dealt: run.dealt + 1 };
    }
    case "settled": {
      const turned = event.how === "pass" ? "unseen" : "done";
      return {
        ...run,
        board: run.board.map((cell) => (typeof cell === "number" ? turned : cell)),
        hand: null,
        solved: run.solved + (event.how === "solved" || event.how === "no" ? 1 : 0),
        last: { ...event, numbers: run.hand?.numbers ?? [] },
      };
    }
    case "cleared":
      return { ...run, last: run.last && { ...run.last, cleared: event } };
    case "milestone":
      return { ...run, last: run.last && { ...run.last, milestone: event.score } };
    case "tally":
      return { ...run, score: event.score, hints: event.hints, passes: event.passes };
    default:
      return run;
  }
}

function reduceRace(race: RaceView, event: Event, viewer: Seat | null): RaceView {
  const changing = (seat: Seat, change: (racer: Racer) => Partial<Racer>): RaceView => ({
    ...race,
    racers: race.racers.map((racer, each) => (each === seat ? { ...racer, ...change(racer) } : racer)),
  });
  switch (event.type) {
    case "started":
      return {
        ...race,
        racers: Array.from({ length: event.seats }, () => ({ ...FRESH_ROUND, score: 0, left: false })),
      };
    case "break":
      return { ...race, nextAt: event.until };
    case "round": {
      const racers = race.racers.map((racer) => ({ ...racer, ...FRESH_ROUND }));
      return { racers, round: event, own: [], outcome: null, nextAt: null };
    }
    case "found": {
      const own = event.seat === viewer && event.answer !== undefined ? [...race.own, event.answer] : race.own;
      return { ...changing(event.seat, ({ score, found }) => ({ score: score + 1, found: found + 1 })), own };
    }
    case "missed":
      return changing(event.seat, ({ misses }) => ({ misses: misses + 1 }));
    case "out":
      return changing(event.seat, () => ({ out: true }));
    case "left":
      return changing(event.seat, () => ({ left: true }));
    case "round_ended":
      return { ...race, outcome: event };
    case "ended":
      return { ...race, nextAt: null };
    default:
      return race;
  }
}

function reduceShared(view: View, event: Event): View {
  switch (event.type) {
    case "started":
      return { ...view, options: event.options, day: event.day ?? null };
    case "missed":
      return { ...view, missed: { answer: event.answer, miss: event.miss } };
    case "settled":
    case "round":
      return { ...view, missed: null };
    case "found":
      return event.seat === view.seat ? { ...view, missed: null } : view;
    case "ended":
      return { ...view, ended: event };
    default:
      return view;
  }
}

export function reduce(before: View, event: Event): View {
  const view = reduceShared(before, event);
  if (isRace(view.options.mode)) return { ...view, race: reduceRace(view.race, event, view.seat) };
  return { ...view, run: reduceRun(view.run, event) };
}
