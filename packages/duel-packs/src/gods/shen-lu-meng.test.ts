import { expect, test } from "vitest";
import { facesOf } from "../testing/index.ts";
import { godScene } from "./testing/god-scene.ts";

test("shelie takes one card of each suit that appears, and the rest are not shed", () => {
  const { A, B, game } = godScene("shen_lu_meng", "gan_ning", {
    from: "start",
    deck: "slash♣2 slash♣3 dodge♦2 peach♥3 peach♥4",
  });
  A.invokes("shelie");
  A.chooses("peach♥4");
  A.chooses("slash♣2");
  expect([A.hand, game.discard]).toEqual(["peach♥4 slash♣2 dodge♦2", "slash♣3 peach♥3"]);
  expect(game.events("moved", B).filter(({ reason }) => reason === "discard")).toEqual([]);
});

test.each([
  ["discard", "peach♥3"],
  ["top", ""],
])("gongxin shows only the ♥ that he picks: %s", (choice, discard) => {
  const { A, B, D, game } = godScene("shen_lu_meng", "gan_ning, hand peach♥3 slash♠7", "lu_meng", "huang_gai");
  A.invokes("gongxin", B);
  A.chooses("peach", { choice });
  expect([B.hand, game.discard, facesOf(game.events("moved", D).at(-1).cards)]).toEqual([
    "slash♠7",
    discard,
    "peach♥3",
  ]);
  expect([A, D].map((viewer) => game.events("looked", viewer)[0].cards?.length)).toEqual([2, undefined]);
});

test("he is asked even if there is no ♥, and with no hand of his own", () => {
  const { A, B } = godScene("shen_lu_meng", "gan_ning, hand slash♠7");
  A.invokes("gongxin", B);
  expect(A.awaits("gongxin").options).toMatchObject([{ choice: "leave" }]);
});

test("Xiao Qiao's ♠ qualifies, and is a ♠ again on the deck", () => {
  const { A, B, game } = godScene("shen_lu_meng, hand windfall", "xiao_qiao, hand slash♠7");
  A.invokes("gongxin", B);
  A.chooses("slash♠7", { choice: "top" });
  A.uses("windfall");
  expect(game.settled().read(A.player, A.player.hand[0])).toMatchObject({ suit: "spade", rank: 7 });
});
