import type { CardBack } from "@taoyuan/protocol";

export const DEFAULT_CARD_BACK: CardBack = "vermilion";

/** Heroes whose skills are easy to grasp, from all four kingdoms. */
const STARTERS = [
  "cao_cao",
  "xiahou_dun",
  "xu_chu",
  "liu_bei",
  "guan_yu",
  "zhang_fei",
  "zhao_yun",
  "ma_chao",
  "sun_quan",
  "gan_ning",
  "sun_shangxiang",
  "lu_bu",
];

/** The heroes that each level unlocks, from level 1. Only append: a hero that moved would be taken from its owners. */
const BY_LEVEL = [
  STARTERS,
  ["sima_yi", "zhang_liao"],
  ["guo_jia", "zhen_ji"],
  ["zhuge_liang", "huang_yueying"],
  ["lu_meng", "huang_gai"],
  ["zhou_yu", "da_qiao"],
  ["lu_xun", "hua_tuo"],
  ["diao_chan", "xiahou_yuan"],
  ["dian_wei", "xu_huang"],
  ["huang_zhong", "wei_yan"],
  ["pang_tong", "wolong"],
  ["meng_huo", "zhu_rong"],
  ["taishi_ci", "sun_jian"],
  ["zhang_jiao", "pang_de"],
  ["yan_liang_wen_chou", "yuan_shao"],
];

/** Every hero, with the level that unlocks it and what it costs before then. */
export const unlocks = BY_LEVEL.flatMap((heroes, place) => {
  const level = place + 1;
  return heroes.map((id) => ({ id, level, price: level === 1 ? 0 : 20 * level }));
});

export function xpForLevel(level: number): number {
  return 10 * (level - 1) ** 2;
}

export function levelOf(xp: number): number {
  return 1 + Math.floor(Math.sqrt(xp / 10));
}
