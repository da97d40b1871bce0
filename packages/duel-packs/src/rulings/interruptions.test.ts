// Effects that are cut into: by a death, a lost skill or an empty deck.
import { grantTurn } from "@taoyuan/duel/pack";
import { describe, expect, test } from "vitest";
import { godScene } from "../gods/testing/god-scene.ts";
import { scene } from "../testing/index.ts";
import { marked, piled, ROLES } from "../testing/stagings.ts";

const story = (game, ...types) =>
  game.events().flatMap(({ type, seat }) => (types.includes(type) ? `${type} ${seat}` : []));

describe("a death in the middle", () => {
  test("baonue comes after Dong Zhuo's dying, and is for Qun alone", () => {
    const asked = (source) => {
      const seats = [
        "lord dong_zhuo 1, hand peach",
        `rebel ${source}, hand slash♠7 axe`,
        "loyalist lu_meng",
        "renegade huang_gai",
      ];
      const { A, B } = scene(...seats, { ...ROLES, turn: 1 });
      B.uses("slash", A);
      A.uses("peach");
      return B.asked;
    };
    expect([asked("lu_bu"), asked("xu_chu")]).toEqual([["rescue", "baonue"], ["rescue"]]);
  });

  test("luanwu measures distance among those who are left", () => {
    const { A, B, C, D } = scene("jia_xu", "gan_ning 1", "lu_meng, hand slash", "huang_gai");
    A.invokes("luanwu");
    expect(C.awaits("luanwu").options[0].targets.from).toEqual([A.seat, D.seat]);
    expect(B.alive).toBe(false);
  });

  test("xingshang leaves a pile alone", () => {
    const { A, B } = scene(
      "cao_pi, hand slash",
      "zhong_hui 1, hand duel♠1",
      "lu_meng",
      "huang_gai",
      piled(1, "power", 2),
    );
    A.uses("slash", B);
    A.invokes("xingshang");
    expect(A.hand).toBe("duel♠1");
  });

  test.each(["slash♣2", "slash♠8"])("beige's %s does nothing once the source is dead", (deck) => {
    const { A, B, C, game } = scene(
      "gan_ning 1, hand slash♠7 wine",
      "xiahou_dun",
      "cai_wenji, hand duel",
      "huang_gai",
      { deck: `slash♠9 ${deck}` },
    );
    A.uses("slash", B);
    B.invokes("ganglie");
    C.invokes("beige", "duel");
    expect([A.alive, story(game, "judged", "turned_over")]).toEqual([false, ["judged 1", "judged 1"]]);
  });

  test("enyuan stops when its first point has killed the source", () => {
    const { A, B } = scene("gan_ning 1, hand wine slash", "fa_zheng", "lu_meng", "huang_gai");
    A.uses("wine");
    A.uses("slash", B);
    B.invokes("enyuan");
    expect([A.alive, B.asked.filter((label) => label === "enyuan")]).toEqual([false, ["enyuan"]]);
  });

  test.each([
    ["man_chong", "yuce"],
    ["yang_xiu", "jilei"],
  ])("%s is not offered %s for damage with no source", (hero, skill) => {
    const { A } = scene(`${hero}, hand dodge, judgement lightning, equipped silver_lion`, "gan_ning", {
      from: "start",
      deck: "slash♠7",
    });
    expect([A.hp, A.asked.includes(skill)]).toEqual([2, false]);
  });

  test("qinyin finishes each dying before the next player loses hp", () => {
    const { A, game } = godScene(
      "shen_zhou_yu 2, hand dodge♦2 dodge♦3 dodge♦4 dodge♦5",
      "gan_ning 1",
      "lu_meng",
      "huang_gai",
    );
    A.endsPlay();
    A.chooses("dodge♦2 dodge♦3");
    A.invokes("qinyin", { choice: "hurt" });
    expect(story(game, "hp_lost", "died")).toEqual(["hp_lost 0", "hp_lost 1", "died 1", "hp_lost 2", "hp_lost 3"]);
  });

  test("shenfen goes on without a source once wuhun has killed its owner", () => {
    const { A, C, game } = godScene("shen_lu_bu", "shen_guan_yu 1", "lu_meng, equipped axe", "huang_gai", {
      deck: "dodge♦2",
      ...marked(0, "rage", 4),
    });
    A.invokes("shenfen");
    expect([A.alive, C.equipped, game.events("damaged").map(({ source }) => source)]).toEqual([
      false,
      "",
      [0, undefined, undefined],
    ]);
  });

  test("wuhun kills before the reward, so neither rebel's death earns one", () => {
    const seats = [
      "lord lu_meng, hand borrowed_sword",
      "rebel gan_ning, hand slash, equipped axe",
      "rebel shen_guan_yu 1",
      "renegade huang_gai",
    ];
    const { A, B, C, game } = godScene(...seats, { ...ROLES, deck: "dodge♦2" });
    A.uses("borrowed_sword", { with: B }, C);
    B.uses("slash");
    expect([B.alive, C.alive, game.events("moved").filter(({ reason }) => reason === "draw")]).toEqual([
      false,
      false,
      [],
    ]);
  });

  test("Nightmares come one for each point, and none for his own damage", () => {
    const { A, B } = godScene("gan_ning, hand wine slash", "shen_guan_yu");
    A.uses("wine");
    A.uses("slash", B);
    expect(A.marks.nightmare).toBe(2);
    const own = godScene("shen_guan_yu, chained, hand thunder_slash", "gan_ning, chained");
    own.A.uses("thunder_slash", own.B);
    expect([own.A.hp, own.A.marks.nightmare]).toEqual([4, undefined]);
  });

  test("a dying inside another is finished first, and the first then goes on", () => {
    const { A, B, D, game } = scene("gan_ning, hand duel", "yu_ji 1, hand peach♥3", "lu_meng", "huang_gai 1");
    A.uses("duel", B);
    B.invokes("guhuo", "peach", { use: "peach" });
    D.chooses({ choice: "doubt" });
    expect(story(game, "dying", "died", "healed")).toEqual(["dying 1", "dying 3", "died 3", "healed 1"]);
  });

  test("at no max hp a player dies outright, with no killer", () => {
    const before = (duel) => Object.assign(duel.at(1), { hp: 1, maxHp: 1 });
    const { A, B, game } = scene("gan_ning, hand slash♦6", "hua_xiong, hand peach♥3 peach♥4", { before });
    A.uses("slash", B);
    B.uses("peach");
    expect([game.events("dying").length, game.events("died")]).toMatchObject([1, [{ seat: 1, killer: undefined }]]);
  });

  test("extra turns come in the order given, and a dead player's is dropped", () => {
    const before = (duel) => [3, 1, 2].map((seat) => grantTurn(duel, duel.at(seat)));
    const { A, B, C, D, game } = scene("gan_ning, hand slash", "lu_meng 1", "xu_chu", "huang_gai", { before });
    A.uses("slash", B);
    for (const player of [A, D, C]) player.endsPlay();
    expect(
      game
        .events("turn_began")
        .slice(1)
        .map(({ seat, extra }) => [seat, extra]),
    ).toEqual([
      [3, true],
      [2, true],
      [2, undefined],
    ]);
  });
});

describe("a skill that is lost in the middle", () => {
  test("lihuo costs no hp once duanchang has taken it", () => {
    const { A, B } = scene("cheng_pu, hand slash", "cai_wenji 1", "lu_meng", "huang_gai");
    A.invokes("lihuo", "slash", B);
    expect([A.skills, A.hp]).toEqual([[], 4]);
  });

  test("what xianzhen has set up runs its course", () => {
    const { A, B, C, D } = scene(
      "gao_shun, hand slash♦13 slash♠7 slash♠8",
      "cai_wenji 1",
      "lu_meng, hand dodge♦2",
      "huang_gai",
    );
    A.invokes("xianzhen", C);
    A.chooses("slash♦13");
    A.uses("slash", B);
    expect([A.skills, A.canUse("slash", C), A.canUse("slash", D)]).toEqual([[], true, false]);
  });

  test("Rage goes with kuangbao, and what wuqian lent goes too", () => {
    const { A, B } = godScene("shen_lu_bu, hand slash", "cai_wenji 1", "lu_meng", "huang_gai", marked(0, "rage", 3));
    A.invokes("wuqian", B);
    A.uses("slash", B);
    expect([A.skills, A.marks.rage]).toEqual([[], undefined]);
  });

  test("one who has lost every skill can still spend Liu Feng's Grudges", () => {
    const { A, B, D } = scene("gan_ning, hand duel", "cai_wenji 1", "lu_meng", "liu_feng", piled(3, "grudges", 2));
    A.uses("duel", B);
    A.invokes("xiansi", D.pile("grudges"), D);
    expect([A.skills, D.hp]).toEqual([[], 3]);
  });

  test("the landlord keeps the skills of the role", () => {
    const { A, B } = scene("landlord gan_ning, hand slash", "peasant cai_wenji 1", "peasant lu_meng", {
      mode: "landlord",
    });
    const had = A.skills;
    A.uses("slash", B);
    expect([had.length > 1, A.skills]).toEqual([true, had.slice(1)]);
  });
});

describe("the deck runs out", () => {
  const empty = { restTo: 2 };

  test("a skill that looks at more cards than there are draws the game", () => {
    const { A, game } = scene("ma_su, hand slash slash slash slash", "gan_ning", "lu_meng", "huang_gai", {
      ...empty,
      deck: "dodge dodge",
    });
    A.invokes("xinzhan");
    expect(game.result).toMatchObject({ winners: [], reason: "deck_exhausted" });
  });

  test("the discards are shuffled in for a Field, and a pile is not", () => {
    const before = (duel) => (duel.at(1).piles = { fields: duel.discard.splice(0, 1) });
    const { A, B, game } = scene("gan_ning, hand slash♠7", "deng_ai, hand dodge♦2", "lu_meng", "huang_gai", {
      ...empty,
      discard: "wine♠3 wine♣3",
      before,
    });
    A.uses("slash", B);
    B.uses("dodge");
    B.invokes("tuntian");
    expect([B.pile("fields"), game.settled().deck]).toEqual(["wine♠3 wine♣3", []]);
  });
});
