import { DECK, parseScene, rules, startTable, TABLES } from "@taoyuan/duel-packs/testing";
import { Random } from "@taoyuan/game";
import { duelBots } from "../bots.ts";
import { Memory } from "../memory.ts";

export const bots = duelBots(rules);

/** Every mode, and each way in which a person can hold several seats. */
export const EACH_MODE = TABLES.filter(({ mode, seats, role }) => mode !== "identity" || (seats === 5 && !role));

/** A budget that is the same on any machine. `master` asks once before it starts, and then before each guess. */
export function guesses(count) {
  let asked = 0;
  return { spent: () => asked++ > count };
}

/** A match from a position written as for `scene`, in which bots can be asked what they would do. */
export function botTable(...args) {
  const { mode, setup } = parseScene(args);
  const seats = setup.seats.map(({ dead: _, ...seat }) => seat);
  const table = startTable({ mode, setup: { ...setup, seats } });

  /** What a fresh bot that has seen the seat's events decides at its open prompt. */
  function decide(seat, { level = "normal", seed = 1, budget } = {}) {
    const bot = bots.create(level, seat, Random.fromText(seed));
    for (const event of table.events(seat)) bot.see(event);
    return bot.decide(table.match.prompt(seat), budget);
  }

  return Object.assign(table, {
    decide,
    /**
     * Bots play every seat to the end of this turn: the seat `as` with the options, and the rest as `normal`. Gives what
     * they did, as in "0 slash 1, 1 dodge, 0 discards peach".
     */
    playTurn({ as = table.state.turn, ...options } = {}) {
      const [from, { turn }] = [table.events(null).length, table.state];
      while (!table.match.result() && table.state.turn === turn) {
        const [seat] = table.waiting;
        table.act(seat, decide(seat, seat === as ? options : {}).action);
      }
      const events = table.events(null).slice(from);
      const end = events.findIndex(({ type }) => type === "turn_began");
      return (end < 0 ? events : events.slice(0, end)).flatMap(describe).join(", ");
    },
    /** The current player uses a card, which nobody answers. */
    uses(card, ...targets) {
      const { turn } = table.state;
      const { id, cards } = table.match.prompt(turn).options.find(({ use }) => use === card);
      table.act(turn, { option: id, cards: cards.from.slice(0, 1), targets });
      return table;
    },
    /** Everyone declines, or does the least, until `seat` has a prompt of this kind. */
    skipTo(seat, kind) {
      while (table.match.prompt(seat)?.kind !== kind) {
        const other = table.waiting[0];
        const { id, cards } = table.match.prompt(other).options.at(-1);
        table.act(other, { option: id, cards: cards?.from.slice(0, cards.min) });
      }
      return table;
    },
    memory(seat, likelihood) {
      const memory = new Memory(rules, seat, likelihood);
      for (const event of table.events(seat)) memory.see(event);
      return memory;
    },
  });
}

function describe({ type, seat, card, skill, targets = [], reason, fromSeat, cards }) {
  const others = targets.filter((target) => target !== seat);
  if (type === "used" || type === "played") return [seat, card, ...others].join(" ");
  if (type === "invoked") return [seat, skill, ...others].join(" ");
  return reason === "discard" ? [fromSeat, "discards", ...cards.map((id) => DECK[id].name)].join(" ") : [];
}
