import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test.each([
  [2, "slash♠7", "dodge♦2", "peach♥3"],
  [1, "", "slash♠7", "dodge♦2"],
])("in round %i hongyuan draws one fewer, and then the others in order", (round, ...hands) => {
  const { A, B, D } = scene("zhuge_jin", "gan_ning", "lu_meng", "huang_gai", {
    from: "start",
    round,
    deck: "slash♠7 dodge♦2 peach♥3",
  });
  A.invokes("hongyuan", D, B);
  expect([A.hand, B.hand, D.hand]).toEqual(hands);
});

test("huanshi shows his hand to the judged player alone, who must choose, and mingzhe comes before the change", () => {
  const { A, B, C, game } = scene(
    "gan_ning, judgement indulgence",
    "zhuge_jin, hand peach♥3 slash♠8, equipped axe",
    "lu_meng",
    "huang_gai",
    { from: "start", deck: "slash♠7" },
  );
  B.invokes("huanshi");
  expect(A.awaits("huanshi").options.map(({ cards }) => facesOf(cards.from))).toEqual(["peach♥3 slash♠8 axe♦5"]);
  A.chooses("peach");
  B.invokes("mingzhe");
  expect([game.turn, B.handSize, B.asked.filter((label) => label === "huanshi").length]).toEqual([0, 2, 1]);
  expect([facesOf(game.events("looked", A)[0].cards), game.events("looked", C)[0].cards]).toEqual([
    "peach♥3 slash♠8",
    undefined,
  ]);
  const order = game
    .events()
    .filter(({ type, skill }) => type === "retried" || (type === "invoked" && skill === "mingzhe"));
  expect(order.map(({ type }) => type)).toEqual(["invoked", "retried"]);
});

test("in his own judgement he chooses, but no banned card", () => {
  const { A, B } = scene("ma_dai, hand slash♠7", "zhuge_jin, hand peach slash♠8, equipped eight_trigrams♣2 chitu", {
    from: "start",
    deck: "dodge slash slash slash♣2",
  });
  A.invokes("qianxi");
  A.uses("slash♠7", B);
  B.invokes("eight_trigrams");
  B.invokes("huanshi");
  expect(facesOf(B.awaits("huanshi").options[0].cards.from)).toBe("slash♠8 eight_trigrams♣2 chitu♥5");
  B.chooses("chitu");
  expect(B.hp).toBe(3);
});

test("mingzhe draws for a red card used, and for each one shed", () => {
  const { A, B } = scene("li_ru, hand slash", "zhuge_jin, hand dodge♦2 dodge♦3 peach slash♠8", {
    deck: "axe dilu chitu",
  });
  A.uses("slash", B);
  B.uses("dodge");
  B.invokes("mingzhe");
  A.invokes("fencheng");
  B.chooses("dodge peach slash");
  B.invokes("mingzhe");
  B.invokes("mingzhe");
  expect([B.handSize, B.asked.filter((label) => label === "mingzhe").length]).toEqual([3, 3]);
});

test("not for Eight Trigrams, a card taken or a pindian card", () => {
  const { A, B } = scene(
    "taishi_ci, hand slash♠7 snatch slash♦13",
    "zhuge_jin, hand dodge♦2, equipped eight_trigrams chitu",
    { deck: "peach" },
  );
  A.uses("slash♠7", B);
  B.invokes("eight_trigrams");
  A.uses("snatch", B);
  A.chooses("chitu");
  A.invokes("tianyi", B);
  A.chooses("slash♦13");
  expect([B.handSize, B.asked.includes("mingzhe")]).toEqual([0, false]);
});

test("nor in his own turn", () => {
  const { A } = scene("zhuge_jin 2, hand peach", "gan_ning");
  A.uses("peach");
  expect(A.asked).toEqual([]);
});
