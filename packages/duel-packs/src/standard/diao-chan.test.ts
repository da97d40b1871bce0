import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("lijian takes two men, of whom only the user may be in an Empty City", () => {
  const { A, B, C } = scene("diao_chan, equipped axe", "zhuge_liang", "gan_ning", "zhen_ji");
  expect(A.awaits("play").options).toMatchObject([
    { skill: "lijian", with: B.seat, targets: { from: [C.seat] } },
    { id: "pass" },
  ]);
});

test("the winner of the Duel is the killer", () => {
  const { A, B, D } = scene(
    "lord diao_chan, hand dodge",
    "rebel gan_ning 1",
    "rebel lu_meng",
    "loyalist huang_gai",
    "renegade xu_chu",
  );
  A.invokes("lijian", "dodge", { with: D }, B);
  expect([A.handSize, D.handSize]).toEqual([0, 3]);
});

test("biyue comes after the discard phase", () => {
  const { A, B, game } = scene("diao_chan 1, hand dodge", "gan_ning", "lu_meng", "huang_gai");
  A.endsPlay();
  A.invokes("biyue");
  expect([A.handSize, game.turn]).toEqual([2, B.seat]);
});
