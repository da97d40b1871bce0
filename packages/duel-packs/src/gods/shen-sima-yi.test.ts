import { gainSkill } from "@taoyuan/duel/pack";
import { expect, test } from "vitest";
import { godScene } from "./testing/god-scene.ts";

/** He awakens as the scene begins. */
const awakened = (options) => ({ from: "start", before: (duel) => duel.mark(duel.at(0), "patience", 4), ...options });

test("renjie counts damage and his own discard phase, and no other discard", () => {
  const { A, B } = godScene(
    "shen_sima_yi 2, hand dodge♦2 dodge♦3 dodge♦4 dodge♦5",
    "gan_ning, hand dismantle♠3 duel♠1",
  );
  A.endsPlay();
  A.chooses("dodge♦2 dodge♦3");
  B.uses("dismantle♠3", A);
  expect(A.marks.patience).toBe(2);
  B.uses("duel♠1", A);
  expect(A.marks.patience).toBe(3);
});

test("baiyin awakens with four, and spends none", () => {
  const { A } = godScene("shen_sima_yi", "gan_ning", awakened());
  expect([A.maxHp, A.marks.patience, A.skills.at(-1)]).toEqual([3, 4, "jilue"]);
  const early = godScene(
    "shen_sima_yi",
    "gan_ning",
    awakened({ before: (duel) => duel.mark(duel.at(0), "patience", 3) }),
  );
  expect(early.A.maxHp).toBe(4);
});

test("jilue pays a Patience for each of guicai, jizhi, zhiheng once, and wansha for the turn", () => {
  const { A } = godScene(
    "shen_sima_yi, hand peach♥3 windfall♥7 dodge♦2, judgement indulgence",
    "gan_ning",
    awakened({ deck: "slash♠7" }),
  );
  A.invokes("jilue", "peach♥3");
  A.uses("windfall♥7");
  A.invokes("jilue");
  A.invokes("jilue", "dodge♦2", { choice: "zhiheng" });
  expect([A.handSize, A.awaits("play").options.filter(({ choice }) => choice === "zhiheng")]).toEqual([6, []]);
  A.invokes("jilue", { choice: "wansha" });
  expect([A.marks.patience, A.skills.at(-1), A.canInvoke("jilue")]).toEqual([undefined, "wansha", false]);
});

test("the Patience just earned can pay for fangzhu, and with none he is not asked", () => {
  const before = (duel) => [...gainSkill(duel, duel.at(0), "jilue")];
  const { A, B } = godScene("shen_sima_yi, hand windfall duel", "gan_ning, hand slash", { before });
  A.uses("windfall");
  expect(A.asked).not.toContain("jilue");
  A.uses("duel", B);
  B.plays("slash");
  A.invokes("jilue", B);
  expect([B.faceDown, A.marks.patience]).toEqual([true, undefined]);
});

test("lianpo gives one extra turn for two kills, and another for a kill in it", () => {
  const seats = [
    "lord shen_sima_yi, hand barbarians♠7 duel♠1",
    "rebel gan_ning 1",
    "renegade lu_meng 1",
    "rebel huang_gai 2",
    "rebel xu_chu",
  ];
  const { A, D, game } = godScene(...seats, {
    deck: "dodge♦2 dodge♦3 dodge♦4 dodge♦5 dodge♦6 dodge♦7 dodge♦8 dodge♦9",
  });
  A.uses("barbarians");
  A.endsPlay();
  A.invokes("lianpo");
  A.uses("duel♠1", D);
  A.endsPlay();
  A.chooses("dodge♦2 dodge♦3 dodge♦4");
  A.invokes("lianpo");
  expect([game.turn, game.events("turn_granted").length]).toEqual([A.seat, 2]);
});

test("also for a kill in another's turn", () => {
  const { A, B, C, game } = godScene("gan_ning 1, hand duel", "lu_meng", "shen_sima_yi, hand slash", "huang_gai");
  A.uses("duel", C);
  C.plays("slash");
  C.invokes("lianpo");
  expect(game.turn).toBe(C.seat);
  C.endsPlay();
  expect(game.turn).toBe(B.seat);
});
