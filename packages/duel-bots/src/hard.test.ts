import { DECK, rules, startTable, TABLES } from "@taoyuan/duel-packs/testing";
import { eventsFor, Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { Memory } from "./memory.ts";
import { guesser } from "./sampling.ts";
import { bots, botTable } from "./testing/bot-table.ts";

const trap = () => botTable("wei_yan 1, hand dismantle slash, equipped axe chitu dilu", "zhuge_liang 1, hand dodge");

test("hard sees what the rules of thumb miss: stripping Zhuge Liang's hand would shield him", () => {
  const [byRule, bySearch] = [trap(), trap()];
  byRule.playTurn();
  expect(byRule.match.result()).toBeNull();
  bySearch.playTurn({ level: "hard" });
  expect(bySearch.match.result().winners).toEqual([0]);
});

test("with its budget already spent, hard answers as normal does", () => {
  const table = trap();
  expect(table.decide(0, { level: "hard", budget: { spent: () => true } })).toEqual(table.decide(0));
  expect(table.decide(0, { level: "hard" })).not.toEqual(table.decide(0));
});

test("hard stops as soon as its budget says so", () => {
  let asked = 0;
  trap().decide(0, { level: "hard", budget: { spent: () => ++asked >= 3 } });
  expect(asked).toBe(3);
});

test("only hard searches, and the kind of prompt alone says when", () => {
  const searched = (level) =>
    ["play", "respond", "nullify"].filter((kind) => bots.searches(level, { kind, options: [] }));
  expect([searched("normal"), searched("hard")]).toEqual([[], ["play"]]);
});

test.each(TABLES)("in %o every guess fits the true game in all that the seat has seen", (options) => {
  for (const seed of [1, 2]) {
    const table = startTable(options, { seed });
    const memories = Array.from({ length: table.match.people.count }, (_, person) => new Memory(rules, person));
    let heard = 0;
    const check = ({ kind }) => {
      for (const [person, memory] of memories.entries())
        for (const event of eventsFor(table.told.slice(heard), person)) memory.see(event);
      heard = table.told.length;
      if (kind === "play") expectFit(memories[table.match.people.at(table.state.turn)], table.state);
      return table.state.round > 8;
    };
    table.playUntil(check);
  }
});

function expectFit(memory, { players, deck, discard }) {
  const { view, tracking } = memory;
  const guess = guesser(memory, Random.fromText(1))();
  const hands = view.seats.map(({ hand }, seat) => hand ?? guess.hands[seat]);
  const laid = view.seats.flatMap(({ equipment, judgement, piles }) =>
    [equipment, judgement, ...Object.values(piles).map(({ cards = [] }) => cards)].flat(),
  );
  expect(new Set([...guess.deck, ...hands.flat(), ...laid, ...discard]).size).toBe(memory.stock.length);
  expect([guess.deck, ...hands].map(({ length }) => length)).toEqual([
    deck.length,
    ...players.map(({ hand }) => hand.length),
  ]);
  expect(guess.deck.slice(0, tracking.top.length)).toEqual(deck.slice(0, tracking.top.length));
  for (const { seat, hand, reserve } of players) {
    const { known } = tracking.of(seat);
    expect(known.filter((card) => !hand.includes(card) || !hands[seat].includes(card))).toEqual([]);
    if (seat !== memory.view.seat) expect(guess.reserves[seat].length).toBeGreaterThanOrEqual(reserve.length);
    const { role } = view.seats[seat];
    if (role) expect(guess.roles[seat]).toBe(role);
  }
}

test("cards seen by Stargazing are no longer placed once Guo Jia has handed them out", () => {
  const table = botTable("guo_jia", "zhuge_liang, hand slash", "lu_bu", "ma_chao").skipTo(1, "skill");
  table.act(1, { option: "0" });
  table.skipTo(1, "play");
  expect(table.memory(1).tracking.top).toEqual(table.state.deck.slice(0, 2));
  table.uses("slash", 0).skipTo(0, "skill").act(0, { option: "0" });
  table.act(0, { option: "0", cards: [table.state.deck[1]], targets: [3] });
  table.skipTo(1, "play");
  expectFit(table.memory(1), table.state);
});

function guessedHands(table, seat) {
  const guess = guesser(table.memory(0), Random.fromText(1));
  return Array.from({ length: 200 }, () => guess().hands[seat].map((card) => DECK[card].name));
}

test("a card shown for Fire Attack is in every guess at that hand", () => {
  const table = botTable("wei_yan, hand fire_attack", "lu_bu, hand axe peach").uses("fire_attack", 1).skipTo(0, "play");
  expect(guessedHands(table, 1).every((hand) => hand.includes("axe"))).toBe(true);
});

test("someone who has just failed to dodge is seldom guessed to hold a Dodge", () => {
  const table = botTable("wei_yan, hand slash", "lu_bu, hand axe peach wine");
  const withDodge = () => guessedHands(table, 1).filter((hand) => hand.includes("dodge")).length;
  expect(withDodge()).toBeGreaterThan(50);
  table.uses("slash", 1).skipTo(0, "play");
  expect(withDodge()).toBeLessThan(15);
});

test.each(["single", "kof", "team", "identity", "landlord", "squad", "hulao"])(
  "hard finishes a game of %s on a small budget",
  (mode) => {
    // One on one, Hua Tuo often heals his way to the last round.
    const table = startTable({ mode, banned: ["hua_tuo"] });
    const players = table.state.players.map(({ seat }) => bots.create("hard", seat, Random.fromText(seat)));
    for (let heard = 0; !table.match.result(); ) {
      const news = table.told.slice(heard);
      heard = table.told.length;
      for (const [seat, bot] of players.entries()) for (const event of eventsFor(news, seat)) bot.see(event);
      const [seat] = table.waiting;
      let guesses = 0;
      table.act(seat, players[seat].decide(table.match.prompt(seat), { spent: () => guesses++ >= 1 }).action);
    }
    expect(table.match.result().reason).toBe("victory");
  },
);
