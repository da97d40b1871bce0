import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

const start = { from: "start" };

test("haoshi draws two more, and with five he gives nothing", () => {
  const { A } = scene("lu_su, hand dodge", "gan_ning", start);
  A.invokes("haoshi");
  expect(A.handSize).toBe(5);
});

test("with more he gives half, unseen, to one of those who hold fewest", () => {
  const { A, B, C, D, game } = scene(
    "lu_su, hand dodge♦2 dodge♦3 dodge♦4",
    "gan_ning, hand wine",
    "lu_meng",
    "huang_gai",
    start,
  );
  A.invokes("haoshi");
  expect(A.awaits("haoshi").options[0].targets.from).toEqual([C.seat, D.seat]);
  A.chooses("dodge♦2 dodge♦3 dodge♦4", D);
  expect([A.handSize, D.hand, game.events("moved", B).at(-1).cards]).toEqual([4, "dodge♦2 dodge♦3 dodge♦4", undefined]);
});

test("if he declines it he gives nothing", () => {
  const { A } = scene("lu_su, hand dodge dodge dodge dodge dodge", "gan_ning", start);
  expect(A.handSize).toBe(7);
});

test("dimeng costs the difference, and he sees neither hand", () => {
  const { A, B, C, game } = scene(
    "lu_su, hand wine♠3",
    "gan_ning, hand dodge♦2 dodge♦3",
    "lu_meng, hand slash♠7",
    "huang_gai",
  );
  expect(A.canInvoke("dimeng", { with: B }, C)).toBe(false);
  A.invokes("dimeng", "wine", { with: B }, C);
  expect([A.hand, B.hand, C.hand]).toEqual(["", "slash♠7", "dodge♦2 dodge♦3"]);
  expect(game.events("moved", A).flatMap(({ reason, cards }) => (reason === "exchange" ? [cards] : []))).toEqual(
    Array(4).fill(undefined),
  );
});

test("equal hands cost nothing, unless both are empty, and what is drawn meanwhile stays", () => {
  const { A, B, C, D, E } = scene(
    "lord lu_su",
    "rebel lu_xun, hand dodge♦2",
    "rebel lu_meng, hand slash♠7",
    "loyalist huang_gai",
    "renegade xu_chu",
    { deck: "peach♥3" },
  );
  expect(A.canInvoke("dimeng", { with: D }, E)).toBe(false);
  A.invokes("dimeng", { with: B }, C);
  B.invokes("lianying");
  expect([B.hand, C.hand]).toEqual(["peach♥3 slash♠7", "dodge♦2"]);
});
