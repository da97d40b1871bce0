import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

/** He starts a contest with B, whose only card is a 7, and draws two Dodges. */
function contest(card, hand, others = ["lu_meng", "huang_gai"]) {
  const cast = scene(`jian_yong 2, hand ${card} ${hand}`, "gan_ning, hand slash♦7", ...others, {
    from: "start",
    deck: "dodge♦3 dodge♦4",
  });
  cast.A.invokes("qiaoshui", cast.B);
  cast.A.chooses(card);
  return cast;
}
const won = (...args) => contest("slash♦13", ...args);

test("a Slash gains a target at any distance, once, and equipment does not use the chance up", () => {
  const { A, B, C } = won("slash♠7 crossbow slash♠8 indulgence");
  A.uses("crossbow");
  A.uses("indulgence", B);
  A.uses("slash♠7", B);
  expect(A.awaits("qiaoshui").options.map(({ choice, targets }) => [choice, targets?.from])).toEqual([
    ["add", [2, 3]],
    [undefined, undefined],
  ]);
  A.invokes("qiaoshui", C);
  A.uses("slash♠8", B);
  expect([hps(B, C), A.asked.filter((label) => label === "qiaoshui").length]).toEqual([[2, 3], 2]);
});

test("Windfall can add anyone", () => {
  const { A, D } = won("windfall");
  A.uses("windfall");
  A.invokes("qiaoshui", D);
  expect(D.handSize).toBe(2);
});

test("a Peach can add only the wounded", () => {
  const { A, D } = won("peach", ["lu_meng", "huang_gai 2"]);
  A.uses("peach");
  expect(A.awaits("qiaoshui").options[0].targets.from).toEqual([D.seat]);
  A.invokes("qiaoshui", D);
  expect(hps(A, D)).toEqual([3, 3]);
});

test("a target can be removed", () => {
  const { A, B, C, D } = won("barbarians");
  A.uses("barbarians");
  A.invokes("qiaoshui", { choice: "remove" }, D);
  expect(hps(B, C, D)).toEqual([3, 3, 4]);
});

test("Borrowed Sword gets a victim for the added target", () => {
  const { A, B, C, D } = won("borrowed_sword", ["lu_meng, equipped axe", "huang_gai, hand slash♠7, equipped fan"]);
  A.uses("borrowed_sword", { with: C }, A);
  A.invokes("qiaoshui", { with: D }, B);
  D.uses("slash");
  expect([B.hp, C.equipped]).toEqual([3, ""]);
});

test("Wine cannot be changed, and uses the chance up", () => {
  const { A, B } = won("wine slash♠7");
  A.uses("wine");
  A.uses("slash♠7", B);
  expect(A.asked).toEqual(["qiaoshui", "pindian", "zongshi_jy"]);
});

test("after a loss he can use no trick, not even Nullify, but can recast", () => {
  const { A } = contest("dodge♦2", "duel indulgence iron_chain nullify");
  expect(["duel", "indulgence", "nullify"].map((card) => A.whyNot(card))).toEqual(Array(3).fill("forbidden"));
  A.chooses("iron_chain", { choice: "recast" });
  expect(A.hand).not.toContain("iron_chain♠11");
});

test.each([
  ["slash♦13", "slash♦7"],
  ["dodge♦7", "dodge♦7"],
  ["dodge♦2", "dodge♦2"],
])("zongshi_jy in another's contest against a 7: his %s brings %s", (card, gained) => {
  const { A, B } = scene("taishi_ci, hand slash♦7", `jian_yong, hand ${card}`);
  A.invokes("tianyi", B);
  B.invokes("zongshi_jy");
  expect(B.hand).toBe(gained);
});
