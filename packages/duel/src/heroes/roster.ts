import type { Hero } from "../engine/rules.ts";
import { caoCao } from "./cao-cao.ts";
import { daQiao } from "./da-qiao.ts";
import { dianWei } from "./dian-wei.ts";
import { diaoChan } from "./diao-chan.ts";
import { ganNing } from "./gan-ning.ts";
import { guanYu } from "./guan-yu.ts";
import { guoJia } from "./guo-jia.ts";
import { huaTuo } from "./hua-tuo.ts";
import { huangGai } from "./huang-gai.ts";
import { huangYueying } from "./huang-yueying.ts";
import { huangZhong } from "./huang-zhong.ts";
import { liuBei } from "./liu-bei.ts";
import { luBu } from "./lu-bu.ts";
import { luMeng } from "./lu-meng.ts";
import { luXun } from "./lu-xun.ts";
import { maChao } from "./ma-chao.ts";
import { mengHuo } from "./meng-huo.ts";
import { pangDe } from "./pang-de.ts";
import { pangTong } from "./pang-tong.ts";
import { simaYi } from "./sima-yi.ts";
import { sunJian } from "./sun-jian.ts";
import { sunQuan } from "./sun-quan.ts";
import { sunShangxiang } from "./sun-shangxiang.ts";
import { taishiCi } from "./taishi-ci.ts";
import { weiYan } from "./wei-yan.ts";
import { wolong } from "./wolong.ts";
import { xiahouDun } from "./xiahou-dun.ts";
import { xiahouYuan } from "./xiahou-yuan.ts";
import { xuChu } from "./xu-chu.ts";
import { xuHuang } from "./xu-huang.ts";
import { yanLiangWenChou } from "./yan-liang-wen-chou.ts";
import { yuanShao } from "./yuan-shao.ts";
import { zhangFei } from "./zhang-fei.ts";
import { zhangJiao } from "./zhang-jiao.ts";
import { zhangLiao } from "./zhang-liao.ts";
import { zhaoYun } from "./zhao-yun.ts";
import { zhenJi } from "./zhen-ji.ts";
import { zhouYu } from "./zhou-yu.ts";
import { zhuRong } from "./zhu-rong.ts";
import { zhugeLiang } from "./zhuge-liang.ts";

/** Every hero, by kingdom. */
export const ROSTER: Hero[] = [
  caoCao,
  simaYi,
  xiahouDun,
  zhangLiao,
  xuChu,
  guoJia,
  zhenJi,
  xiahouYuan,
  dianWei,
  xuHuang,
  liuBei,
  guanYu,
  zhangFei,
  zhugeLiang,
  zhaoYun,
  maChao,
  huangYueying,
  huangZhong,
  weiYan,
  pangTong,
  wolong,
  mengHuo,
  zhuRong,
  sunQuan,
  ganNing,
  luMeng,
  huangGai,
  zhouYu,
  daQiao,
  luXun,
  sunShangxiang,
  taishiCi,
  sunJian,
  huaTuo,
  luBu,
  diaoChan,
  zhangJiao,
  pangDe,
  yanLiangWenChou,
  yuanShao,
];
