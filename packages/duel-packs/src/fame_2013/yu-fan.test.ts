import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test("zongxuan stacks the deck in the open, and zhiyan must put on what it finds", () => {
  const { A, B, game } = scene("yu_fan 1, hand dodge♦2 dodge♦3 crossbow♣1 slash♠7, equipped axe", "gan_ning");
  A.endsPlay();
  A.chooses("dodge♦2 slash crossbow");
  A.invokes("zongxuan", "crossbow slash");
  A.invokes("zhiyan", A);
  expect([A.hp, A.equipped, B.hand.split(" ")[0]]).toEqual([2, "crossbow♣1", "slash♠7"]);
  expect(facesOf(game.events("moved").find(({ to }) => to === "deck").cards)).toBe("crossbow♣1 slash♠7");
});

test("it takes a dismantled card back before luoying can have it", () => {
  const { A, B } = scene("cao_zhi, hand dismantle", "yu_fan, equipped dilu");
  A.uses("dismantle", B);
  B.invokes("zongxuan", "dilu");
  expect(A.asked).toEqual([]);
});

test("a cost that he puts back has been paid", () => {
  const { A, B } = scene("yu_fan, hand slash dodge♦2 dodge♦3, equipped axe", "gan_ning, hand dodge");
  A.uses("slash", B);
  B.uses("dodge");
  A.invokes("axe", "dodge dodge");
  A.invokes("zongxuan", "dodge dodge");
  expect(B.hp).toBe(3);
});

test("any other card is shown and kept, with no healing", () => {
  const { A, C, game } = scene("yu_fan", "gan_ning", "lu_meng 2", "huang_gai", { deck: "peach♥3" });
  A.endsPlay();
  A.invokes("zhiyan", C);
  expect([C.hp, C.hand, facesOf(game.events("shown")[0].cards)]).toEqual([2, "peach♥3", "peach♥3"]);
});

test("under a ban they keep the card, and still heal", () => {
  const { A, B } = scene("yu_fan 2, hand slash", "yang_xiu", { deck: "axe" });
  A.uses("slash", B);
  B.invokes("jilei", { choice: "equipment" });
  A.endsPlay();
  A.invokes("zhiyan", A);
  expect([A.hp, A.hand]).toEqual([3, "axe♦5"]);
});
