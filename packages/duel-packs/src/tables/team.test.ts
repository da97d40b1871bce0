import { expect, test } from "vitest";
import { heroesChosen, openingHands, scene, startTable } from "../testing/index.ts";

const visibleHands = (view) => view.seats.map(({ hand }) => hand !== undefined);

test("teammates see each other's offers and hands, and the last to move draws five", () => {
  const firsts = new Set();
  for (let seed = 0; seed < 8; seed++) {
    const table = startTable({ mode: "team" }, { seed });
    expect(table.view(1).seats.map(({ offer, team }) => [team, offer?.length])).toEqual([
      [0, undefined],
      [1, 3],
      [1, 3],
      [0, undefined],
    ]);
    table.playUntil(heroesChosen);
    expect(visibleHands(table.view(0))).toEqual([true, false, false, true]);
    expect(openingHands(table)).toEqual([4, 4, 4, 5]);
    firsts.add(table.state.first);
  }
  expect(firsts).toEqual(new Set([0, 2]));
});

test("a pick from a teammate's hand is still unseen", () => {
  const { A, D } = scene("lu_meng, hand snatch", "gan_ning", "xu_chu", "huang_gai, hand peach, equipped axe");
  A.uses("snatch", D);
  expect(A.awaits("snatch").options[0].cards.from).toEqual(["hand", 96]);
});

test("the teammate of the dead draws one, which the dead no longer see, and the killer gets nothing", () => {
  const { A, B, C, game } = scene("lu_meng, hand slash", "gan_ning 1", "xu_chu", "huang_gai");
  A.uses("slash", B);
  expect([A.handSize, C.handSize]).toEqual([0, 1]);
  expect(game.events("moved", B).slice(-3)).toEqual(game.events("moved").slice(-3));
  expect(visibleHands(game.view(B))).toEqual([false, true, false, false]);
});

test("a team wins together, alive or not", () => {
  const { A, B, D, game } = scene("lu_meng, hand slash", "gan_ning 1", "xu_chu, dead", "huang_gai, dead");
  A.uses("slash", B);
  expect(game.result.winners).toEqual([A.seat, D.seat]);
});
