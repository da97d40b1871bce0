import type { Pack } from "@taoyuan/duel/pack";
import { caoAng } from "./cao-ang.ts";
import { gongsunZan } from "./gongsun-zan.ts";
import { guanYinping } from "./guan-yinping.ts";
import { liuXie } from "./liu-xie.ts";
import { yangXiu } from "./yang-xiu.ts";
import { yuanShu } from "./yuan-shu.ts";
import { zhangXingcai } from "./zhang-xingcai.ts";
import { zhugeJin } from "./zhuge-jin.ts";
import { zhugeKe } from "./zhuge-ke.ts";

export const sp: Pack = {
  id: "sp",
  version: 1,
  name: { zh: "SP", en: "SP" },
  heroes: [yangXiu, caoAng, guanYinping, zhangXingcai, zhugeKe, zhugeJin, gongsunZan, yuanShu, liuXie],
};
