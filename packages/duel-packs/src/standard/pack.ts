import type { Pack } from "@taoyuan/duel/pack";
import { caoCao } from "./cao-cao.ts";
import { daQiao } from "./da-qiao.ts";
import { diaoChan } from "./diao-chan.ts";
import { ganNing } from "./gan-ning.ts";
import { guanYu } from "./guan-yu.ts";
import { guoJia } from "./guo-jia.ts";
import { huaTuo } from "./hua-tuo.ts";
import { huangGai } from "./huang-gai.ts";
import { huangYueying } from "./huang-yueying.ts";
import { liuBei } from "./liu-bei.ts";
import { luBu } from "./lu-bu.ts";
import { luMeng } from "./lu-meng.ts";
import { luXun } from "./lu-xun.ts";
import { maChao } from "./ma-chao.ts";
import { simaYi } from "./sima-yi.ts";
import { sunQuan } from "./sun-quan.ts";
import { sunShangxiang } from "./sun-shangxiang.ts";
import { xiahouDun } from "./xiahou-dun.ts";
import { xuChu } from "./xu-chu.ts";
import { zhangFei } from "./zhang-fei.ts";
import { zhangLiao } from "./zhang-liao.ts";
import { zhaoYun } from "./zhao-yun.ts";
import { zhenJi } from "./zhen-ji.ts";
import { zhouYu } from "./zhou-yu.ts";
import { zhugeLiang } from "./zhuge-liang.ts";

export const standard: Pack = {
  id: "standard",
  version: 1,
  name: { zh: "标准", en: "Standard" },
  heroes: [
    caoCao,
    simaYi,
    xiahouDun,
    zhangLiao,
    xuChu,
    guoJia,
    zhenJi,
    liuBei,
    guanYu,
    zhangFei,
    zhugeLiang,
    zhaoYun,
    maChao,
    huangYueying,
    sunQuan,
    ganNing,
    luMeng,
    huangGai,
    zhouYu,
    daQiao,
    luXun,
    sunShangxiang,
    huaTuo,
    luBu,
    diaoChan,
  ],
};
