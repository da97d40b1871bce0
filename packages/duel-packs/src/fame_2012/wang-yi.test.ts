import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("zhenlie comes before any window, and spares her alone", () => {
  const { A, B, C, D, game } = scene(
    "gan_ning, hand barbarians, equipped axe",
    "lu_meng, hand dodge",
    "wang_yi",
    "huang_gai",
  );
  A.uses("barbarians");
  expect(game.session.prompt(C.seat).about.skill).toBe("zhenlie");
  C.invokes("zhenlie");
  expect([...hps(B, C, D), A.equipped, game.events("damaged").length]).toEqual([3, 2, 3, "", 2]);
});

test("it is not offered for her own cards or a delayed trick", () => {
  const { A, B } = scene("wang_yi, hand windfall", "gan_ning, hand indulgence");
  A.uses("windfall");
  A.endsPlay();
  B.uses("indulgence", A);
  expect(A.asked).not.toContain("zhenlie");
});

test("at 1 hp she must be rescued first", () => {
  const { A, B } = scene("gan_ning, hand slash dodge", "wang_yi 1, hand peach");
  A.uses("slash", B);
  B.invokes("zhenlie");
  B.uses("peach");
  expect([B.hp, A.handSize]).toEqual([1, 0]);
});

test("if she dies of it there is no killer, and no card is lost", () => {
  const { A, B } = scene(
    "lord gan_ning, hand slash dodge",
    "rebel wang_yi 1",
    "renegade lu_meng",
    "loyalist huang_gai",
    { mode: "identity" },
  );
  A.uses("slash", B);
  B.invokes("zhenlie");
  expect([B.alive, A.handSize]).toEqual([false, 1]);
});

test("miji must give as many as it drew, of any cards, unseen by others", () => {
  const { A, B, C, D, game } = scene("wang_yi 1, hand axe", "gan_ning", "lu_meng", "huang_gai", {
    deck: "dodge♦2 peach♥3",
  });
  A.endsPlay();
  A.invokes("miji", { choice: "draw_2" });
  expect(A.awaits("miji").options).toHaveLength(1);
  A.chooses("axe", C);
  A.chooses("dodge", D);
  expect([A.hand, C.hand, D.hand]).toEqual(["peach♥3", "axe♦5", "dodge♦2"]);
  expect(game.events("moved", B).findLast(({ reason }) => reason === "give").cards).toBeUndefined();
});

test("two cards for one player are one move", () => {
  const { A, C } = scene("wang_yi 1", "gan_ning", "fa_zheng", "huang_gai", { deck: "dodge peach" });
  A.endsPlay();
  A.invokes("miji", { choice: "draw_2" });
  A.chooses("dodge", C);
  A.chooses("peach", C);
  C.invokes("enyuan");
  expect(A.handSize).toBe(1);
});
