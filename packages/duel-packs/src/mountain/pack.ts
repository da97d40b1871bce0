import type { Pack } from "@taoyuan/duel/pack";
import { caiWenji } from "./cai-wenji.ts";
import { dengAi } from "./deng-ai.ts";
import { jiangWei } from "./jiang-wei.ts";
import { liuShan } from "./liu-shan.ts";
import { sunCe } from "./sun-ce.ts";
import { zhangHe } from "./zhang-he.ts";
import { zhangZhaoZhangHong } from "./zhang-zhao-zhang-hong.ts";
import { zuoCi } from "./zuo-ci.ts";

export const mountain: Pack = {
  id: "mountain",
  version: 1,
  name: { zh: "山", en: "Mountain" },
  heroes: [zhangHe, dengAi, jiangWei, liuShan, sunCe, zhangZhaoZhangHong, zuoCi, caiWenji],
};
