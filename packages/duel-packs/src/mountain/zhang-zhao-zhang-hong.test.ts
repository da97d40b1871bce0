import { expect, test } from "vitest";
import { godScene } from "../gods/testing/god-scene.ts";
import { facesOf, scene } from "../testing/index.ts";

test("zhijian fills another's empty slot and draws, as often as they like, and is no use", () => {
  const { A, B, game } = scene("zhang_zhao_zhang_hong, hand axe fan dilu", "gan_ning", { deck: "dodge♦2 dodge♦3" });
  A.invokes("zhijian", "axe", B);
  expect(A.canInvoke("zhijian", "fan", B)).toBe(false);
  A.invokes("zhijian", "dilu", B);
  expect([B.equipped, A.hand, game.events("used")]).toEqual(["axe♦5 dilu♣5", "fan♦1 dodge♦2 dodge♦3", []]);
});

test("guzheng returns one discard, over the limit, and takes the rest in plain sight", () => {
  const { A, B, game } = scene("gan_ning 1, hand dodge♦2 dodge♦3 dodge♦4 dodge♦5", "zhang_zhao_zhang_hong", {
    deck: "slash♠7 slash♠8",
  });
  A.endsPlay();
  A.chooses("dodge♦2 dodge♦3 dodge♦4");
  B.invokes("guzheng", "dodge♦3");
  expect([A.hand, B.hand]).toEqual(["dodge♦5 dodge♦3", "dodge♦2 dodge♦4 slash♠7 slash♠8"]);
  expect(
    game
      .events("moved")
      .filter(({ from }) => from === "discard")
      .map(({ cards }) => facesOf(cards)),
  ).toEqual(["dodge♦3", "dodge♦2 dodge♦4"]);
});

test("it is not offered if nothing was discarded in that phase", () => {
  const { A, B } = scene("sun_quan, hand dodge♦2", "zhang_zhao_zhang_hong");
  A.invokes("zhiheng", "dodge♦2");
  A.endsPlay();
  expect(B.asked).toEqual([]);
});

test("they take what anyone shed in the phase, but return only a hand card of that player's", () => {
  const { A, B, C } = scene(
    "ling_tong 1, hand dodge♦2 dodge♦3 dodge♦4",
    "gan_ning, equipped axe",
    "zhang_zhao_zhang_hong",
    "huang_gai",
  );
  A.endsPlay();
  A.chooses("dodge♦2 dodge♦3");
  A.invokes("xuanfeng", "axe", { with: B });
  expect(facesOf(C.awaits("guzheng").options[0].cards.from)).toBe("dodge♦2 dodge♦3");
  C.invokes("guzheng", "dodge♦2");
  expect(C.hand).toBe("dodge♦3 axe♦5");
});

test("a card that has left the discard pile can't be returned", () => {
  const { A, B, C } = scene("gan_ning 1, hand slash♣2 dodge♦2", "cao_zhi", "zhang_zhao_zhang_hong", "huang_gai");
  A.endsPlay();
  A.chooses("slash");
  B.invokes("luoying", "slash");
  expect(C.asked).toEqual([]);
});

test("nor can one be returned to a player who has died in the phase", () => {
  const { A, B } = godScene(
    "shen_zhou_yu 1, hand dodge♦2 dodge♦3 dodge♦4",
    "zhang_zhao_zhang_hong",
    "lu_meng",
    "huang_gai",
  );
  A.endsPlay();
  A.chooses("dodge♦2 dodge♦3");
  A.invokes("qinyin", { choice: "hurt" });
  expect([A.alive, B.asked]).toEqual([false, []]);
});
