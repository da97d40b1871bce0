import type { Pack } from "@taoyuan/duel/pack";
import { buLianshi } from "./bu-lianshi.ts";
import { caoZhang } from "./cao-zhang.ts";
import { chengPu } from "./cheng-pu.ts";
import { guanXingZhangBao } from "./guan-xing-zhang-bao.ts";
import { hanDang } from "./han-dang.ts";
import { huaXiong } from "./hua-xiong.ts";
import { liaoHua } from "./liao-hua.ts";
import { liuBiao } from "./liu-biao.ts";
import { maDai } from "./ma-dai.ts";
import { wangYi } from "./wang-yi.ts";
import { xunYou } from "./xun-you.ts";
import { zhongHui } from "./zhong-hui.ts";

export const fame2012: Pack = {
  id: "fame_2012",
  version: 1,
  name: { zh: "一将成名 2012", en: "Rise to Fame 2012" },
  heroes: [
    xunYou,
    caoZhang,
    wangYi,
    zhongHui,
    maDai,
    liaoHua,
    guanXingZhangBao,
    chengPu,
    buLianshi,
    hanDang,
    liuBiao,
    huaXiong,
  ],
};
