import type { Pack } from "@taoyuan/duel/pack";
import { shenCaoCao } from "./shen-cao-cao.ts";
import { shenGuanYu } from "./shen-guan-yu.ts";
import { shenLuBu } from "./shen-lu-bu.ts";
import { shenLuMeng } from "./shen-lu-meng.ts";
import { shenSimaYi } from "./shen-sima-yi.ts";
import { shenZhaoYun } from "./shen-zhao-yun.ts";
import { shenZhouYu } from "./shen-zhou-yu.ts";
import { shenZhugeLiang } from "./shen-zhuge-liang.ts";

export const gods: Pack = {
  id: "gods",
  version: 1,
  name: { zh: "神", en: "Gods" },
  optional: true,
  heroes: [shenGuanYu, shenLuMeng, shenZhouYu, shenZhugeLiang, shenCaoCao, shenLuBu, shenZhaoYun, shenSimaYi],
};
