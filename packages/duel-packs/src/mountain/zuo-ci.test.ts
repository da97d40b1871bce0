import { expect, test } from "vitest";
import { scene, startTable } from "../testing/index.ts";

const offered = (actor) =>
  actor
    .awaits("huashen")
    .options.flatMap(({ gains }) => gains ?? [])
    .sort();

test("huashen gives two forms, and the skill, kingdom and gender of the one shown, but not its hp", () => {
  const { A } = scene("zuo_ci", "gan_ning", { pool: ["zhen_ji", "guan_yu"] });
  A.chooses({ gains: "qingguo" });
  expect(A.player).toMatchObject({
    skills: ["huashen", "xinsheng", "qingguo"],
    kingdom: "wei",
    gender: "female",
    maxHp: 3,
  });
});

test("no form is a god or a hero who has entered, and no skill a lord's, limited or awakening", () => {
  const { A } = scene("zuo_ci", "gan_ning", { pool: ["zuo_ci", "gan_ning", "shen_cao_cao", "sun_ce", "pang_tong"] });
  expect(offered(A)).toEqual(["jiang", "lianhuan"]);
});

test("nor one that lay face up in a draft", () => {
  const table = startTable({ mode: "kof" });
  const { heroes } = table.events(null, "draft_laid")[0];
  expect([
    table.config.heroes.length - table.state.pool.length,
    heroes.filter((hero) => table.state.pool.includes(hero)),
  ]).toEqual([6, []]);
});

test("forms not shown are secret even from his partner, and their number is public", () => {
  const { A, D, game } = scene("zuo_ci", "gan_ning", "lu_meng", "huang_gai", { pool: ["zhen_ji", "guan_yu"] });
  A.chooses({ gains: "wusheng" });
  expect(game.view(A).seats[0].forms.heroes.toSorted()).toEqual(["guan_yu", "zhen_ji"]);
  expect(game.view(D).seats[0]).toMatchObject({
    forms: { count: 2, heroes: undefined },
    form: { hero: "guan_yu", skill: "wusheng" },
  });
  expect(JSON.stringify(game.events(null, D))).not.toContain("zhen_ji");
});

test("he may change after his turn and as the next starts, and the old skill goes with its pile", () => {
  const { A, B } = scene("zuo_ci, hand dodge♦2", "gan_ning, hand slash♠7", {
    pool: ["deng_ai", "guan_yu"],
    deck: "wine♠3 wine♠9 slash♠8",
  });
  A.chooses({ gains: "wusheng" });
  A.endsPlay();
  A.invokes("huashen", { gains: "tuntian" });
  B.uses("slash♠7", A);
  A.uses("dodge");
  A.invokes("tuntian");
  expect(A.pile("fields")).toBe("slash♠8");
  B.endsPlay();
  A.invokes("huashen", { gains: "wusheng" });
  expect([A.skills, A.pile("fields")]).toEqual([["huashen", "xinsheng", "wusheng"], ""]);
});

test("a missed turn brings no choice", () => {
  const { A } = scene("zuo_ci", "gan_ning", {
    pool: ["guan_yu"],
    from: "start",
    before: (duel) => (duel.at(0).faceDown = true),
  });
  A.chooses({ gains: "wusheng" });
  expect(A.asked).toEqual(["huashen"]);
});

test("without huashen he has no forms and no named skill, and is a man of Qun", () => {
  const { A, B } = scene("zuo_ci, hand slash", "cai_wenji 1", "lu_meng", "huang_gai", { pool: ["zhen_ji"] });
  A.chooses({ gains: "qingguo" });
  A.uses("slash", B);
  expect(A.player).toMatchObject({ skills: [], forms: [], form: null, kingdom: "qun", gender: "male" });
});

test("xinsheng gives a form for each point while any is left, which he doesn't show", () => {
  const { A, B } = scene("gan_ning, hand wine slash", "zuo_ci", { pool: ["guan_yu", "zhang_fei", "zhao_yun"] });
  const [{ gains }] = B.awaits("huashen").options;
  B.chooses({ gains });
  A.uses("wine");
  A.uses("slash", B);
  B.invokes("xinsheng");
  B.invokes("xinsheng");
  expect([B.player.forms.length, B.player.form.skill]).toEqual([3, gains]);
});
