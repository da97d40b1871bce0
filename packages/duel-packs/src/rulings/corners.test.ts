// Rulings of the later packs that need a second hero or a ban.
import { describe, expect, test } from "vitest";
import { godScene } from "../gods/testing/god-scene.ts";
import { hps, scene } from "../testing/index.ts";
import { marked, piled, ROLES } from "../testing/stagings.ts";

describe("damage that is passed on", () => {
  test("its new victim draws even if it is then prevented", () => {
    const { A, B, C } = scene("gan_ning, hand duel", "xiao_qiao, hand dodge♥2", "xu_shu 2", "huang_gai");
    A.uses("duel", B);
    B.invokes("tianxiang", "dodge", C);
    expect([...hps(B, C), C.handSize]).toEqual([3, 2, 1]);
  });

  test("or passed on again, and before it lands elsewhere", () => {
    const { A, B, C } = scene(
      "gan_ning, hand slash",
      "xiao_qiao, hand dodge♥2",
      "xiao_qiao 2, hand peach♥3",
      "huang_gai",
    );
    A.uses("slash", B);
    B.invokes("tianxiang", "dodge", C);
    C.invokes("tianxiang", "peach", A);
    expect([hps(A, B, C), A.handSize, C.handSize]).toEqual([[3, 3, 2], 1, 1]);
  });

  test("its new victim draws after their own skills, and not at all if it kills them", () => {
    const { A, B, C } = scene("gan_ning, hand slash", "xiao_qiao, hand dodge♥2", "xun_yu", "huang_gai");
    A.uses("slash", B);
    B.invokes("tianxiang", "dodge", C);
    C.invokes("jieming", C);
    expect(C.handSize).toBe(4);
    const fatal = scene("gan_ning, hand slash", "xiao_qiao, hand dodge♥2", "lu_meng 1", "huang_gai");
    fatal.A.uses("slash", fatal.B);
    fatal.B.invokes("tianxiang", "dodge", fatal.C);
    expect([fatal.C.alive, fatal.C.handSize]).toEqual([false, 0]);
  });

  test("what was spread before doesn't spread afresh from its new victim", () => {
    const { A, B, C, D } = scene(
      "gan_ning, hand fire_slash",
      "lu_meng, chained",
      "xiao_qiao, chained, hand dodge♥2",
      "huang_gai, chained",
    );
    A.uses("fire_slash", B);
    C.invokes("tianxiang", "dodge", D);
    expect([hps(B, C, D), C.chained, D.chained]).toEqual([[3, 3, 3], true, false]);
  });

  test("tianxiang and renxin go in action order, and the first to act ends it", () => {
    const { A, B, C, D } = scene("cao_chong, hand slash axe", "xiao_qiao 1, hand dodge♥2", "lu_meng", "huang_gai");
    A.uses("slash", B);
    A.invokes("renxin", "axe");
    expect([hps(B, C, D), B.asked]).toEqual([[1, 4, 4], ["respond"]]);
  });

  test("Fog comes before tianxiang, and a Gale on her is passed on with the rest", () => {
    const fogged = scene("gan_ning, hand slash", "xiao_qiao, hand dodge♥2", marked(1, "fog", 2));
    fogged.A.uses("slash", fogged.B);
    expect([fogged.B.hp, fogged.B.asked]).toEqual([3, ["respond"]]);
    const { A, B } = scene("gan_ning, hand fire_slash", "xiao_qiao, hand dodge♥2", marked(1, "gale", 2));
    A.uses("fire_slash", B);
    B.invokes("tianxiang", "dodge", A);
    expect(A.hp).toBe(2);
  });

  test("beige hears it", () => {
    const { A, B, C } = scene("cai_wenji, hand slash duel", "xiao_qiao, hand dodge♥2", "lu_meng", "huang_gai", {
      deck: "peach♥3",
    });
    A.uses("slash", B);
    B.invokes("tianxiang", "dodge", C);
    A.invokes("beige", "duel");
    expect(C.hp).toBe(4);
  });

  test("one whom renxin spares stays chained, and the spread goes on", () => {
    const { A, B, C, D } = scene(
      "cao_chong, hand fire_slash axe",
      "lu_meng, chained",
      "gan_ning 1, chained",
      "huang_gai, chained",
    );
    A.uses("fire_slash", B);
    A.invokes("renxin", "axe");
    expect([hps(B, C, D), C.chained]).toEqual([[3, 1, 3], true]);
  });
});

describe("hongyan", () => {
  test("keeps leiji from her", () => {
    const { A, B } = scene("xiao_qiao, hand slash♦6", "zhang_jiao, hand dodge", { deck: "slash♠7" });
    A.uses("slash", B);
    B.uses("dodge");
    B.invokes("leiji", A);
    expect(A.hp).toBe(3);
  });

  test.each([
    ["heart", 3],
    ["spade", 2],
  ])("makes a ♥ of fanjian's ♠: guessing %s leaves her %i hp", (choice, hp) => {
    const { A, B } = scene("zhou_yu, hand slash♠7", "xiao_qiao");
    A.invokes("fanjian", B);
    B.chooses({ choice });
    expect(B.hp).toBe(hp);
  });

  test("makes her ♠ Indulgence red for weimu, and a ♠ saves her from one", () => {
    const { A, B } = scene("xiao_qiao, hand indulgence♠6, judgement indulgence♣6", "jia_xu", {
      from: "start",
      deck: "slash♠7",
    });
    expect(A.canUse("indulgence♠6", B)).toBe(true);
  });
});

describe("Zhou Tai with no hp", () => {
  test("counts as having 0, and as having lost only his max hp", () => {
    const { A, B } = scene("xu_sheng, hand wine slash♠7", "zhou_tai 1", { deck: "dodge♦2 dodge♦3" });
    A.uses("wine");
    A.uses("slash", B);
    expect(A.awaits("pojun").about.count).toBe(0);
    const passed = scene("gan_ning, hand wine slash♠7", "xiao_qiao, hand dodge♥2", "zhou_tai 1", "huang_gai", {
      deck: "dodge♦2 dodge♦3",
    });
    passed.A.uses("wine");
    passed.A.uses("slash", passed.B);
    passed.B.invokes("tianxiang", "dodge", passed.C);
    expect([passed.C.hp, passed.C.handSize]).toEqual([-1, 4]);
  });

  test("gets Scars for a loss of hp too", () => {
    const { A, B } = scene("zhang_chunhua, hand slash", "zhou_tai 1", { deck: "dodge♦2" });
    A.uses("slash", B);
    expect([B.alive, B.pile("scars")]).toEqual([true, "dodge♦2"]);
  });

  test("is still dying if he removes the wrong Scar", () => {
    const { A } = scene("zhou_tai 1, hand peach♥3, judgement lightning", "gan_ning", {
      from: "start",
      deck: "slash♠7 dodge♦2 dodge♦3 dodge♥2",
    });
    A.uses("peach");
    A.chooses("dodge♦3");
    expect(A.alive).toBe(false);
  });
});

describe("Zuo Ci", () => {
  const shaped = (gains, pool, ...seats) => {
    const options = typeof seats.at(-1) === "object" ? seats.pop() : {};
    const cast = scene(...seats, { ...options, pool });
    cast.A.chooses({ gains });
    return cast;
  };

  test("keeps his pile if he names the same skill again", () => {
    const { A } = shaped("quanji", ["zhong_hui"], "zuo_ci", "gan_ning", piled(0, "power", 2));
    const pile = A.pile("power");
    A.endsPlay();
    A.invokes("huashen", { gains: "quanji" });
    expect([pile.split(" ").length, A.pile("power")]).toEqual([2, pile]);
  });

  test("can change the skill and keep the form", () => {
    const { A } = shaped("qingguo", ["zhen_ji"], "zuo_ci", "gan_ning");
    A.endsPlay();
    A.invokes("huashen", { gains: "luoshen" });
    expect(A.skills).toEqual(["huashen", "xinsheng", "luoshen"]);
  });

  test("has the extra play phase of a dangxian that he takes as his turn starts, and none of one that he drops", () => {
    const handAtFirstPlay = (first, then) => {
      const { A } = shaped(first, ["liao_hua", "guan_yu"], "zuo_ci", "gan_ning", { from: "start" });
      A.invokes("huashen", { gains: then });
      return A.handSize;
    };
    expect([handAtFirstPlay("wusheng", "dangxian"), handAtFirstPlay("dangxian", "wusheng")]).toEqual([0, 2]);
  });

  test("gets his skills after damage while buqu keeps him up", () => {
    const { A, B } = shaped("buqu", ["zhou_tai"], "zuo_ci 1", "gan_ning, hand slash", { turn: 1 });
    B.uses("slash", A);
    expect([A.hp, A.asked.at(-1)]).toEqual([0, "xinsheng"]);
  });

  test("starts dying if he drops buqu with no hp", () => {
    const { A, B, game } = shaped("buqu", ["zhou_tai", "guan_yu"], "zuo_ci 1, hand duel", "gan_ning, hand slash");
    A.uses("duel", B);
    B.plays("slash");
    A.endsPlay();
    A.invokes("huashen", { gains: "wusheng" });
    expect(game.events("died")).toMatchObject([{ seat: 0, killer: undefined }]);
  });

  test("has the lord's skills only while he has weidi", () => {
    const seats = ["rebel zuo_ci", "lord liu_bei", "loyalist lu_meng", "renegade huang_gai"];
    const { A } = shaped("weidi", ["yuan_shu"], ...seats, ROLES);
    expect(A.skills).toContain("jijiang");
    A.endsPlay();
    A.invokes("huashen", { gains: "yongsi" });
    expect(A.skills).toEqual(["huashen", "xinsheng", "yongsi"]);
  });

  test("is of his form's gender for roulin, and has its skill as he dies", () => {
    const { A, B } = shaped(
      "duanchang",
      ["cai_wenji"],
      "zuo_ci 1, hand dodge",
      "dong_zhuo, hand slash♦6",
      "lu_meng",
      "huang_gai",
      { turn: 1 },
    );
    B.uses("slash", A);
    A.uses("dodge");
    expect([A.alive, B.skills]).toEqual([false, []]);
  });

  test("has no form, and is not asked, if no hero is left", () => {
    const { A } = scene("zuo_ci", "gan_ning", { pool: ["zuo_ci", "gan_ning"], from: "start" });
    expect([A.player.forms, A.asked]).toEqual([[], []]);
  });
});

describe("under a ban", () => {
  test("huilei leaves the killer what they may not discard", () => {
    const { A, B } = scene(
      "gan_ning, hand slash duel♠1 dodge, equipped axe",
      "ma_su 1",
      "lu_meng",
      "huang_gai",
      marked(0, "jilei_trick"),
    );
    A.uses("slash", B);
    expect([A.hand, A.equipped]).toEqual(["duel♠1", ""]);
  });

  test("mieji takes nothing from one who may discard nothing, and they are asked all the same", () => {
    const { A, B } = scene("li_ru, hand duel♠1", "gan_ning, hand dodge slash", marked(1, "jilei_basic"));
    A.invokes("mieji", "duel", B);
    B.chooses({ choice: "others" });
    expect(B.handSize).toBe(2);
  });

  test("tianming must be paid in full, and he is asked all the same", () => {
    const { A, B } = scene("gan_ning, hand slash", "liu_xie, hand dodge duel", marked(1, "jilei_basic"));
    A.uses("slash", B);
    expect([B.asked, B.offered]).toEqual([["tianming"], []]);
  });

  test("pindian and giving are free of it", () => {
    const { A, B, D } = scene("liu_xie, hand slash♦13", "gan_ning", "lu_meng", "huang_gai, hand dodge♦7", {
      before: (duel) => [0, 1].map((seat) => duel.mark(duel.at(seat), "jilei_basic")),
    });
    A.invokes("mizhao", B);
    expect(D.hp).toBe(3);
  });

  test("tiaoxin costs a card to one who can use no Slash, unasked", () => {
    const { A, B } = scene("jiang_wei", "gan_ning, hand slash", marked(1, "xianzhen_lost"));
    A.invokes("tiaoxin", B);
    expect([B.handSize, B.asked]).toEqual([0, []]);
  });
});

test("tuntian judges once for a move of several cards", () => {
  const { A, B } = scene("li_ru", "deng_ai, hand dodge dodge");
  A.invokes("fencheng");
  B.chooses("dodge dodge");
  expect(B.asked).toEqual(["fencheng", "tuntian"]);
});

test("jixi can be nullified, and the Field is spent", () => {
  const { A, B } = scene("deng_ai", "gan_ning, hand nullify dodge♦2", { from: "start", ...piled(0, "fields", 3) });
  A.invokes("jixi", A.pile("fields").split(" ")[0], B);
  B.uses("nullify");
  expect([B.hand, A.player.piles.fields.length]).toEqual(["dodge♦2", 2]);
});

test("a dodged Slash spares them from tiaoxin", () => {
  const { A, B } = scene("jiang_wei, hand dodge♦2", "gan_ning, hand slash duel♠1");
  A.invokes("tiaoxin", B);
  B.uses("slash");
  A.uses("dodge");
  expect([A.hp, B.hand]).toEqual([4, "duel♠1"]);
});

test("qiaobian takes nothing from a hand that has emptied since he chose it", () => {
  const { A, B, C } = scene("zhang_he, hand dodge♦2", "deng_ai, hand slash♠7", "sima_yi, hand peach♥3", "huang_gai", {
    from: "start",
  });
  A.declines("qiaobian");
  A.invokes("qiaobian", "dodge");
  A.chooses(B, C);
  B.invokes("tuntian");
  C.invokes("guicai", "peach");
  expect(A.hand).toBe("slash♠7");
});

test("dimeng exchanges what they hold once it is paid for", () => {
  const { A, B, C } = scene("lu_su, hand dodge♦2", "zhang_xingcai", "lu_meng, hand slash♠7", "huang_gai", {
    deck: "peach♥3",
  });
  A.invokes("dimeng", "dodge", { with: B }, C);
  B.invokes("shenxian");
  expect([B.hand, C.hand]).toEqual(["slash♠7", "peach♥3"]);
});

test("the jijiang that ruoyu gives works", () => {
  const { A, B, D } = scene("lord liu_shan 1", "loyalist guan_yu, hand slash", "rebel lu_meng", "renegade huang_gai", {
    ...ROLES,
    from: "start",
  });
  A.invokes("jijiang", D);
  B.plays("slash");
  expect(D.hp).toBe(3);
});

test.each([
  ["shen_lu_meng", "shelie"],
  ["cao_chong", "chengxiang"],
])("luoying gets none of what %s leaves of %s", (hero, skill) => {
  const deck = "slash♣11 iron_chain♣12 iron_chain♣13 slash♣10 slash♣9";
  const { A, B } = godScene(`${hero}, hand duel`, "cao_zhi, hand slash♠7", {
    deck,
    from: skill === "shelie" ? "start" : "play",
  });
  if (skill === "chengxiang") {
    A.uses("duel", B);
    B.plays("slash");
  }
  A.invokes(skill);
  A.chooses("slash♣11");
  expect(B.asked).not.toContain("luoying");
});

test("longhun's number follows his hp", () => {
  const { A, B } = godScene("zhang_fei, hand slash♦6 slash♦7", "shen_zhao_yun, hand wine♣3 wine♣9");
  A.uses("slash", B);
  expect(B.awaits("respond").options[0].cards.min).toBe(2);
  A.uses("slash", B);
  expect(B.awaits("respond").options[0].cards.max).toBe(1);
});

test("fuli heals no further than his max hp", () => {
  const before = (duel) => Object.assign(duel.at(1), { maxHp: 2 });
  const { A, B } = scene("lu_bu, hand slash", "liao_hua 1", "cao_cao", "gan_ning", { before });
  A.uses("slash", B);
  B.invokes("fuli");
  expect(B.hp).toBe(2);
});

test("niepan leaves him face down", () => {
  const { A, B } = scene("gan_ning, hand slash", "pang_tong 1", { before: (duel) => (duel.at(1).faceDown = true) });
  A.uses("slash", B);
  B.invokes("niepan");
  expect([B.hp, B.faceDown]).toEqual([3, true]);
});

test("a Slash needs two Dodges at most, under both wushuang and roulin", () => {
  const before = (duel) => Object.assign(duel.at(0), { gender: "female" });
  const { A, B } = scene("lu_bu, hand slash", "dong_zhuo, hand dodge dodge", { before });
  A.uses("slash", B);
  B.uses("dodge");
  B.uses("dodge");
  expect(B.hp).toBe(8);
});

test("a Slash that a skill asks for is neither limited nor counted, and has one target even with a Halberd", () => {
  const { A, B } = scene(
    "jia_xu",
    "gan_ning, hand slash, equipped halberd",
    "lu_meng",
    "huang_gai",
    marked(1, "slash"),
  );
  A.invokes("luanwu");
  expect(B.awaits("luanwu").options[0].targets.max).toBe(1);
  B.uses("slash", A);
  expect([A.hp, B.marks.slash]).toEqual([2, 1]);
});
