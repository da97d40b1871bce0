import { expect, test } from "vitest";
import { heroesOffered, scene, startTable } from "../testing/index.ts";

const kindAt = (table) => table.match.session.prompt(table.waiting[0]).kind;
const draws = (table) => table.events(null, "moved").length;

test("the gods are left out unless a table names them", () => {
  const hasGods = (options) => startTable(options).config.heroes.includes("shen_guan_yu");
  expect([hasGods({}), hasGods({ packs: ["standard", "gods"] })]).toEqual([false, true]);
});

test("gods choose in secret, before any card is drawn, and are told together", () => {
  const table = startTable({ packs: ["gods"] });
  table.playUntil(({ kind }) => kind === "kingdom");
  expect([table.waiting.length, draws(table)]).toEqual([2, 0]);
  table.act(0, { option: "0" });
  expect(table.events(1, "became")).toEqual([]);
  table.act(1, { option: "2" });
  expect(table.view(null).seats.map(({ kingdom }) => kingdom)).toEqual(["wei", "wu"]);
});

test("a lord who is a god chooses before the others are dealt their heroes", () => {
  const gods = ["shen_guan_yu", "shen_lu_meng", "shen_cao_cao"];
  const table = startTable(
    { mode: "identity", packs: ["standard", "gods"], collection: true },
    { owned: Array(5).fill(gods) },
  );
  const [lord] = table.waiting;
  expect(heroesOffered(table.match.prompt(lord)).toSorted()).toEqual(gods.toSorted());
  table.act(lord, { option: "0" });
  expect([kindAt(table), table.waiting]).toEqual(["kingdom", [lord]]);
});

test("in kof a god chooses as he enters, and has a game start of his own after his four cards", () => {
  const { A, B } = scene("gan_ning, hand slash", "lu_meng 1, then shen_lu_bu", { mode: "kof" });
  A.uses("slash", B);
  expect([B.awaits("kingdom").options.length, B.handSize]).toEqual([4, 0]);
  B.chooses({ choice: "shu" });
  expect([B.player.kingdom, B.handSize, B.marks]).toEqual(["shu", 4, { rage: 2 }]);
});

test("he is of that kingdom for lord skills", () => {
  const { A, B } = scene(
    "lord zhang_jiao",
    "loyalist shen_cao_cao, hand dodge♦2",
    "rebel lu_meng",
    "renegade huang_gai",
    { mode: "identity", turn: 1 },
  );
  B.chooses({ choice: "qun" });
  B.invokes("huangtian", "dodge");
  expect(A.hand).toBe("dodge♦2");
});
