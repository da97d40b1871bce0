import type { Pack } from "@taoyuan/duel/pack";
import { caoRen } from "./cao-ren.ts";
import { huangZhong } from "./huang-zhong.ts";
import { weiYan } from "./wei-yan.ts";
import { xiahouYuan } from "./xiahou-yuan.ts";
import { xiaoQiao } from "./xiao-qiao.ts";
import { yuJi } from "./yu-ji.ts";
import { zhangJiao } from "./zhang-jiao.ts";
import { zhouTai } from "./zhou-tai.ts";

export const wind: Pack = {
  id: "wind",
  version: 1,
  name: { zh: "风", en: "Wind" },
  heroes: [xiahouYuan, huangZhong, weiYan, zhangJiao, caoRen, xiaoQiao, zhouTai, yuJi],
};
