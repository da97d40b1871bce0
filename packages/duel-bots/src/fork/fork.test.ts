import { DECK, EVERY_PACK, rules, startTable } from "@taoyuan/duel-packs/testing";
import { eventsFor, Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { Memory } from "../memory.ts";
import { promptsWithin } from "../own-prompts.ts";
import { hasRealChoice } from "../review.ts";
import { botTable, EACH_MODE } from "../testing/bot-table.ts";
import { forker } from "./fork.ts";

/** All that the seat may know of a game's state. */
function known({ players, table, discard, deck, turn, phase }, seat) {
  const seats = players.map(({ hero, hp, alive, skills, marks, hand, equipment, judgement }) => [
    ...[hero, hp, alive, skills, marks, hand.length, equipment.toSorted(), judgement],
  ]);
  const cards = [players[seat].hand, table, discard].map((zone) => zone.toSorted());
  return { seats, cards, deck: deck.length, turn, phase };
}

function everyCard({ players, table, discard, deck }) {
  const held = players.flatMap(({ hand, equipment, judgement, piles }) =>
    [hand, equipment, judgement.map(({ card }) => card), ...Object.values(piles)].flat(),
  );
  return [...held, ...table, ...discard, ...deck].toSorted();
}

test.each(EACH_MODE)("in %o nearly every prompt can be forked, into a game that fits the true one", (options) => {
  let [asked, forked] = [0, 0];
  for (let seed = 0; asked < 120; seed++) {
    const table = startTable({ ...options, packs: EVERY_PACK }, { seed });
    const { match, state } = table;
    const memories = Array.from({ length: match.people.count }, (_, person) => new Memory(rules, person));
    let heard = 0;
    table.playUntil(() => {
      for (const [person, memory] of memories.entries())
        for (const event of eventsFor(table.told.slice(heard), person)) memory.see(event);
      heard = table.told.length;
      const person = match.people.at(table.waiting[0]);
      const [{ seat, own } = {}] = promptsWithin(match.prompt(person), table.waiting[0]);
      if (!own || !hasRealChoice(own) || !memories[person].trail.checkpoint) return false;
      asked++;
      const session = forker(memories[person], seat, own, Random.fromText(seed))?.()();
      if (session) {
        forked++;
        expect(known(session.duel, seat)).toEqual(known(state, seat));
        expect(everyCard(session.duel)).toEqual(everyCard(state));
      }
      return state.round > 4 || asked >= 120;
    });
  }
  expect(forked / asked).toBeGreaterThan(0.93);
});

function guessedGames(table, seat, memory = table.memory(seat)) {
  const guess = forker(memory, seat, table.match.prompt(seat), Random.fromText(1));
  return Array.from({ length: 60 }, () => guess()().duel);
}

const fireAttack = () =>
  botTable("wei_yan, hand fire_attack slash♠7 slash♥10 slash♣2 slash♦6", "lu_bu, hand axe peach dodge")
    .uses("fire_attack", 1)
    .skipTo(0, "card");

test("in the middle of Fire Attack, the card that was shown stays and the others are guessed anew", () => {
  const hands = guessedGames(fireAttack(), 0).map((duel) => duel.at(1).hand.map((card) => DECK[card].name));
  expect(hands.every((hand) => hand.includes("axe"))).toBe(true);
  expect(new Set(hands.flat()).size).toBeGreaterThan(8);
});

test("events fork the same after a database has put their fields in another order", () => {
  const table = fireAttack();
  const memory = new Memory(rules, 0);
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  for (const event of JSON.parse(JSON.stringify(table.events(0)), reversed)) memory.see(event);
  const hands = (games) => games.map((duel) => duel.at(1).hand);
  expect(hands(guessedGames(table, 0, memory))).toEqual(hands(guessedGames(table, 0)));
});

test("Yu Ji's face-down card is guessed to be true about as often as he is honest", () => {
  const table = botTable("yu_ji, hand duel", "lu_bu");
  const { id, cards } = table.match.prompt(0).options.find(({ use, skill }) => use === "duel" && skill);
  table.act(0, { option: id, cards: cards.from, targets: [1] });
  const honest = guessedGames(table, 1).filter((duel) => DECK[duel.at(0).piles.claim[0]].name === "duel");
  expect(honest.length).toBeGreaterThan(12);
  expect(honest.length).toBeLessThan(40);
});
