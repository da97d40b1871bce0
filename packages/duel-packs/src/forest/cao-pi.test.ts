import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("xingshang takes a dead player's hand and equipment unseen, and sets off nothing of theirs", () => {
  const { A, B, C, game } = scene(
    "cao_pi, hand slash♠7",
    "sun_shangxiang 1, hand duel♠1, equipped axe, judgement lightning",
    "lu_meng",
    "huang_gai",
  );
  A.uses("slash", B);
  A.invokes("xingshang");
  expect([A.hand, B.asked.includes("xiaoji")]).toEqual(["duel♠1 axe♦5", false]);
  expect(game.events("moved").find(({ from, to }) => from === "hand" && to === "hand")).toMatchObject({
    cards: undefined,
  });
  expect(C.asked).not.toContain("xingshang");
});

test("a lord who kills a loyalist discards what he took", () => {
  const { A, B } = scene(
    "lord cao_pi, hand slash♠7",
    "loyalist gan_ning 1, hand duel♠1",
    "rebel lu_meng",
    "renegade huang_gai",
    { mode: "identity" },
  );
  A.uses("slash", B);
  A.invokes("xingshang");
  expect(A.hand).toBe("");
});

test("fangzhu has a player draw for his lost hp and turn over, either way", () => {
  const { A, B } = scene("gan_ning, hand slash♠7 duel♠1", "cao_pi");
  A.uses("slash", B);
  B.invokes("fangzhu", A);
  expect([A.handSize, A.faceDown]).toEqual([2, true]);
  A.uses("duel♠1", B);
  B.invokes("fangzhu", A);
  expect([A.handSize, A.faceDown]).toEqual([3, false]);
});

test("it needs no source", () => {
  const { A, B } = scene(
    "lord cao_pi, judgement lightning",
    "rebel gan_ning",
    "rebel lu_meng",
    "loyalist huang_gai",
    "renegade xu_chu",
    { from: "start", deck: "slash♠7" },
  );
  A.invokes("fangzhu", B);
  expect([B.handSize, B.faceDown]).toEqual([3, true]);
});

test("songwei asks the Wei hero who judged, for each black judgement", () => {
  const { A, B } = scene("lord cao_pi", "loyalist zhen_ji", "rebel lu_meng", "renegade huang_gai", {
    mode: "identity",
    turn: 1,
    from: "start",
    deck: "slash♠7 peach♥3 slash♠8 peach♥4 dodge♦2",
  });
  for (let black = 0; black < 2; black++) {
    B.invokes("luoshen");
    B.awaits("songwei");
    B.chooses();
  }
  B.invokes("luoshen");
  expect([A.handSize, A.asked, B.asked.filter((asked) => asked === "songwei").length]).toEqual([2, [], 2]);
});
