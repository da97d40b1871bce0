// Where the skills of Rise to Fame and SP meet those of other packs.
import { changeMaxHp, gainSkill } from "@taoyuan/duel/pack";
import { describe, expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

const ROLES = { mode: "identity" };
const invoked = (game) => game.events("invoked").map(({ skill }) => skill);

describe("cards as their holder reads them", () => {
  test("anxu reads the suit in the receiver's hand", () => {
    const drawn = (receiver, giver) => {
      const { A, B, C } = scene("bu_lianshi", receiver, `${giver}, hand slash♠7`, "huang_gai");
      A.invokes("anxu", { with: B }, C);
      return A.handSize;
    };
    expect([drawn("gan_ning", "xiao_qiao"), drawn("xiao_qiao", "gan_ning")]).toEqual([0, 1]);
  });

  test("Xiao Qiao's spade Slash gets past yizhong", () => {
    const { A, B } = scene("xiao_qiao, hand slash♠7", "yu_jin");
    A.uses("slash", B);
    expect(B.hp).toBe(3);
  });

  test("Gao Shun's Wine is Wine again in another hand", () => {
    const { A, B } = scene("gan_ning, hand snatch", "gao_shun, hand wine");
    A.uses("snatch", B);
    expect(A.canUse("wine")).toBe(true);
  });

  test.each([
    ["slash♠7 slash♣2", false],
    ["slash♠7 dodge♦2", true],
  ])("does qice with %s get past weimu? %s", (hand, passes) => {
    const { A, B } = scene(`xun_you, hand ${hand}`, "jia_xu");
    expect(A.canInvoke("qice", hand, { use: "duel" }, B)).toBe(passes);
  });
});

describe("damage", () => {
  test("transferred damage counts for shiyong", () => {
    const { A, B, C } = scene("gan_ning, hand slash♦6", "xiao_qiao, hand peach♥3", "hua_xiong", "huang_gai");
    A.uses("slash", B);
    B.invokes("tianxiang", "peach", C);
    expect([C.hp, C.maxHp]).toEqual([5, 5]);
  });

  test("it counts for duodao, and not for pojun", () => {
    const { A, B, C } = scene(
      "xu_sheng, hand slash, equipped axe",
      "xiao_qiao, hand peach♥3",
      "pan_zhang_ma_zhong, hand slash♠8",
      "huang_gai",
    );
    A.uses("slash", B);
    B.invokes("tianxiang", "peach", C);
    C.invokes("duodao", "slash");
    expect([A.equipped, A.asked]).toEqual(["", []]);
  });

  test("jueqing leaves tianxiang and duanchang nothing to act on", () => {
    const { A, B, D } = scene("zhang_chunhua, hand slash duel", "xiao_qiao, hand peach♥3", "lu_meng", "cai_wenji 1");
    A.uses("slash", B);
    A.uses("duel", D);
    expect([B.hp, B.asked.includes("tianxiang"), D.alive, A.skills]).toEqual([
      2,
      false,
      false,
      ["jueqing", "shangshi"],
    ]);
  });

  test("beige comes after the victim's own skills, though Cai Wenji is the current player", () => {
    const { A, B, game } = scene("cai_wenji, hand slash dodge", "xun_you", { deck: "peach♥3 peach♥4" });
    A.uses("slash", B);
    B.declines("zhiyu");
    A.invokes("beige", "dodge");
    expect([invoked(game), B.hp]).toEqual([["beige"], 3]);
  });

  test("duwu costs nothing against Zhou Tai at 0 hp, and no hp while he stays up", () => {
    const { A, B } = scene("zhuge_ke, hand dodge", "zhou_tai 1", { deck: "slash♠7 slash♠8" });
    A.invokes("duwu", "dodge", B);
    A.invokes("duwu", B);
    expect(hps(A, B)).toEqual([3, -1]);
  });

  test("wansha does not stop chunlao", () => {
    const before = (duel) => Object.assign(duel.at(2), { piles: { brew: duel.deck.splice(-1) } });
    const { A, B, C } = scene("jia_xu, hand slash", "gan_ning 1", "cheng_pu", "huang_gai", { before });
    const brew = C.pile("brew");
    A.uses("slash", B);
    C.invokes("chunlao", brew);
    expect(B.hp).toBe(1);
  });
});

describe("skills that come and go", () => {
  test("Yuan Shu's ruoyu awakens on his own hp", () => {
    const { A, B } = scene("lord liu_shan", "rebel yuan_shu 1", "renegade gan_ning", "loyalist lu_meng", {
      ...ROLES,
      turn: 1,
      from: "start",
    });
    expect([B.hp, B.maxHp, B.skills.includes("jijiang"), A.skills.includes("jijiang")]).toEqual([2, 5, true, false]);
  });

  test("he gains the lord skill that the lord's awakening brings", () => {
    const { B } = scene("lord liu_shan 1", "rebel yuan_shu", "renegade gan_ning", "loyalist lu_meng", {
      ...ROLES,
      from: "start",
    });
    expect(B.skills).toEqual(["yongsi", "weidi", "ruoyu", "jijiang"]);
  });

  test("he loses what the lord loses, and keeps what his own awakening gave him", () => {
    const before = (duel) => Object.assign(duel.at(1), { skills: ["yongsi", "weidi", "jijiang"], marks: { ruoyu: 1 } });
    const { A, B, D } = scene("lord liu_shan, hand slash", "rebel yuan_shu", "renegade gan_ning", "rebel cai_wenji 1", {
      ...ROLES,
      before,
    });
    expect(B.skills).toContain("ruoyu");
    A.uses("slash", D);
    expect([A.skills, B.skills]).toEqual([[], ["yongsi", "weidi", "jijiang"]]);
  });

  test("duanchang takes a pile along with its skill", () => {
    const before = (duel) => Object.assign(duel.at(0), { piles: { power: duel.deck.splice(-2) } });
    const { A, B } = scene("zhong_hui, hand slash", "cai_wenji 1", "lu_meng", "huang_gai", { before });
    A.uses("slash", B);
    expect(A.player.piles).toEqual({});
  });
});

test("wuqian does not switch yizhong off", () => {
  const { A, B } = scene("shen_lu_bu, hand slash♠7", "yu_jin");
  A.chooses({ choice: "qun" });
  A.invokes("wuqian", B);
  A.uses("slash", B);
  expect(B.hp).toBe(4);
});

test("in kof, what was aimed at a hero does not pass to the next", () => {
  const { A, B } = scene("gao_shun, hand slash♦13 slash♠7 slash♠8", "gan_ning 1, hand dodge♦2, then lu_meng", {
    mode: "kof",
  });
  A.invokes("xianzhen", B);
  A.chooses("slash♦13");
  A.uses("slash", B);
  expect([B.player.hero, B.marks, A.whyNot("slash")]).toEqual(["lu_meng", {}, "limit_reached"]);
});

test("a face-down Liao Hua misses his extra play phase too", () => {
  const before = (duel) => Object.assign(duel.at(0), { faceDown: true });
  const { game } = scene("liao_hua", "gan_ning", { from: "start", before });
  expect([game.turn, invoked(game)]).toEqual([1, []]);
});

test("a claimed card still counts as shed, for shenxian and xuanfeng", () => {
  const { A, B, C, D } = scene(
    "ling_tong 1, hand slash♣2 slash♣3 dodge",
    "cao_zhi",
    "zhang_xingcai",
    "huang_gai, equipped axe",
  );
  A.endsPlay();
  A.chooses("slash slash");
  B.invokes("luoying", "slash slash");
  C.invokes("shenxian");
  A.invokes("xuanfeng", "axe");
  expect([C.handSize, D.equipped]).toEqual([1, ""]);
});

test("a banned card that buyi shows is kept, and still heals", () => {
  const { A, B, C } = scene("huang_gai 1, hand slash duel", "yang_xiu", "wu_guotai", "lu_meng");
  A.uses("slash", B);
  B.invokes("jilei", { choice: "trick" });
  A.invokes("kurou");
  C.invokes("buyi", "hand");
  expect([A.hp, A.hand.split(" ")[0]]).toEqual([1, "duel♠1"]);
});

test("a ban stops the Slash of mizhao", () => {
  const before = (duel) => duel.mark(duel.at(1), "jiangchi_hold");
  const { A, B, D } = scene("liu_xie, hand slash♦13", "gan_ning", "lu_meng", "huang_gai, hand dodge♦7", { before });
  A.invokes("mizhao", B);
  expect([D.hp, D.handSize]).toEqual([4, 0]);
});

test.each(["nullify", "dodge", "peach"])("a %s uses up qiaoshui, and is not changed", (card) => {
  const before = (duel) => duel.mark(duel.at(0), "qiaoshui_won");
  const { A, B } = scene(`jian_yong 1, hand ${card}`, "gan_ning 3, hand slash duel", { turn: 1, before });
  B.uses(card === "nullify" ? "duel" : "slash", A);
  A.uses(card);
  expect([A.hp, A.marks, A.asked.includes("qiaoshui")]).toEqual([1, {}, false]);
});

test("shangshi is checked when her max hp changes, and when it is gained", () => {
  const asked = (hero, change) => {
    const duel = scene(`${hero} 2`, "gan_ning").game.settled();
    return change(duel, duel.at(0)).next().value.about;
  };
  expect(asked("zhang_chunhua", (duel, her) => changeMaxHp(duel, her, 1))).toMatchObject({
    skill: "shangshi",
    count: 2,
  });
  expect(asked("lu_meng", (duel, him) => gainSkill(duel, him, "shangshi"))).toMatchObject({
    skill: "shangshi",
    count: 2,
  });
});
