import type { Pack } from "@taoyuan/duel/pack";
import { caoPi } from "./cao-pi.ts";
import { dongZhuo } from "./dong-zhuo.ts";
import { jiaXu } from "./jia-xu.ts";
import { luSu } from "./lu-su.ts";
import { mengHuo } from "./meng-huo.ts";
import { sunJian } from "./sun-jian.ts";
import { xuHuang } from "./xu-huang.ts";
import { zhuRong } from "./zhu-rong.ts";

export const forest: Pack = {
  id: "forest",
  version: 1,
  name: { zh: "林", en: "Forest" },
  heroes: [xuHuang, mengHuo, zhuRong, sunJian, caoPi, luSu, dongZhuo, jiaXu],
};
