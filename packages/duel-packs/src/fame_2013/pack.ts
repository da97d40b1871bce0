import type { Pack } from "@taoyuan/duel/pack";
import { caoChong } from "./cao-chong.ts";
import { fuHuanghou } from "./fu-huanghou.ts";
import { guanPing } from "./guan-ping.ts";
import { guoHuai } from "./guo-huai.ts";
import { jianYong } from "./jian-yong.ts";
import { liRu } from "./li-ru.ts";
import { liuFeng } from "./liu-feng.ts";
import { manChong } from "./man-chong.ts";
import { panZhangMaZhong } from "./pan-zhang-ma-zhong.ts";
import { yuFan } from "./yu-fan.ts";
import { zhuRan } from "./zhu-ran.ts";

export const fame2013: Pack = {
  id: "fame_2013",
  version: 1,
  name: { zh: "一将成名 2013", en: "Rise to Fame 2013" },
  heroes: [caoChong, guoHuai, manChong, guanPing, jianYong, liuFeng, panZhangMaZhong, yuFan, zhuRan, fuHuanghou, liRu],
};
