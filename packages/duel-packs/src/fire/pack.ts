import type { Pack } from "@taoyuan/duel/pack";
import { dianWei } from "./dian-wei.ts";
import { pangDe } from "./pang-de.ts";
import { pangTong } from "./pang-tong.ts";
import { taishiCi } from "./taishi-ci.ts";
import { wolong } from "./wolong.ts";
import { xunYu } from "./xun-yu.ts";
import { yanLiangWenChou } from "./yan-liang-wen-chou.ts";
import { yuanShao } from "./yuan-shao.ts";

export const fire: Pack = {
  id: "fire",
  version: 1,
  name: { zh: "火", en: "Fire" },
  heroes: [dianWei, pangTong, wolong, taishiCi, pangDe, yanLiangWenChou, yuanShao, xunYu],
};
