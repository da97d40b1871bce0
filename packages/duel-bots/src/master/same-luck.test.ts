import { Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { normalChoice } from "../normal.ts";
import { botTable } from "../testing/bot-table.ts";
import { beliefsIn, playOutTurn } from "./playing-on.ts";
import { trialsInPlay } from "./trials.ts";

/** What seat 1 holds at its next play prompt, after each of seat 0's options, in one guessed game. */
function handsAfter(table, seed) {
  const prompt = table.match.prompt(0);
  const trial = trialsInPlay(table.memory(0), 0, prompt, Random.fromText(seed)).next();
  return prompt.options.map(({ id, cards }) => {
    const { session, turn } = trial({ option: id, cards: cards?.from.slice(0, 1) });
    while (session.duel.turn === 0) {
      const [seat] = session.waiting;
      const last = session.prompt(seat).options.at(-1);
      session.answer(seat, { option: last.id, cards: last.cards?.from.slice(0, last.cards.min) });
    }
    playOutTurn(session, turn, beliefsIn(session.duel), Random.cheap(1), normalChoice);
    return session.duel.at(1).hand;
  });
}

test("an answer that draws cards leaves the next player's draw as it was, which still differs by guess", () => {
  const table = botTable("xu_chu, hand windfall", "guan_yu");
  const [[drawing, passing], [another]] = ["1", "2"].map((seed) => handsAfter(table, seed));
  expect(drawing).toHaveLength(2);
  expect(drawing).toEqual(passing);
  expect(drawing).not.toEqual(another);
});
