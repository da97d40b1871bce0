// What landlord, squad and hulao have in common.
import { describe, expect, test } from "vitest";
import { heroesChosen, scene, startTable } from "../testing/index.ts";

const OTHERS = {
  landlord: ["huang_gai", "zhao_yun"],
  squad: ["huang_gai", "zhao_yun", "guan_yu", "huang_zhong", "wei_yan"],
  hulao: ["huang_gai", "zhao_yun", "hulao_lu_bu_1"],
};

describe.each(Object.entries(OTHERS))("in %s", (mode, others) => {
  test("a watcher knows every role and no hand", () => {
    const table = startTable({ mode, packs: ["standard"] });
    table.playUntil(heroesChosen);
    const { seats } = table.view(null);
    expect(seats.map(({ role }) => role)).toEqual(table.state.players.map(({ role }) => role));
    expect(seats.filter(({ role, hand, offer }) => !role || hand || offer)).toEqual([]);
  });

  test("nobody has a lord skill, and the first turn draws in full", () => {
    const { A, B } = scene("cao_cao", "liu_bei", ...others.slice(1), { mode, from: "start", round: 1 });
    expect([A.skills.includes("hujia"), B.skills]).toEqual([false, ["rende"]]);
    expect(A.handSize).toBe(mode === "landlord" ? 3 : 2);
  });

  test("the game is drawn when the cards run out", () => {
    const before = (state) => {
      state.at(1).hand.push(...state.deck.splice(0));
    };
    const { A, game } = scene("gan_ning, hand windfall", ...others, { mode, before });
    A.uses("windfall");
    expect(game.result).toMatchObject({ winners: [], reason: "deck_exhausted" });
  });

  test("a pick from the next seat's hand is unseen, though it be a teammate's", () => {
    const { A, B } = scene("gan_ning, hand snatch", "huang_gai, hand peach, equipped axe", ...others.slice(1), {
      mode,
    });
    A.uses("snatch", B);
    expect(A.awaits("snatch").options[0].cards.from).toEqual(["hand", ...B.player.equipment]);
  });
});

test.each(["squad", "hulao"])("in %s, open hands don't show what a teammate peeks at", (mode) => {
  const { A, B, game } = scene("zhuge_liang", ...OTHERS[mode], { mode, from: "start" });
  A.invokes("guanxing");
  const { from } = A.awaits("guanxing").options[0].cards;
  const peeked = (viewer) => game.events("peeked", viewer).flatMap(({ cards = [] }) => cards);
  expect([peeked(A), peeked(B)]).toEqual([from, []]);
});
