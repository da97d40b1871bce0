import type { Pack } from "@taoyuan/duel/pack";
import { caoZhi } from "./cao-zhi.ts";
import { chenGong } from "./chen-gong.ts";
import { faZheng } from "./fa-zheng.ts";
import { gaoShun } from "./gao-shun.ts";
import { lingTong } from "./ling-tong.ts";
import { maSu } from "./ma-su.ts";
import { wuGuotai } from "./wu-guotai.ts";
import { xuSheng } from "./xu-sheng.ts";
import { xuShu } from "./xu-shu.ts";
import { yuJin } from "./yu-jin.ts";
import { zhangChunhua } from "./zhang-chunhua.ts";

export const fame2011: Pack = {
  id: "fame_2011",
  version: 1,
  name: { zh: "一将成名 2011", en: "Rise to Fame 2011" },
  heroes: [caoZhi, yuJin, zhangChunhua, faZheng, maSu, xuShu, lingTong, wuGuotai, xuSheng, chenGong, gaoShun],
};
