import type { Pack } from "@taoyuan/duel/pack";
import { fame2011 } from "./fame_2011/pack.ts";
import { fame2012 } from "./fame_2012/pack.ts";
import { fame2013 } from "./fame_2013/pack.ts";
import { fire } from "./fire/pack.ts";
import { forest } from "./forest/pack.ts";
import { gods } from "./gods/pack.ts";
import { hulao } from "./hulao/pack.ts";
import { mountain } from "./mountain/pack.ts";
import { sp } from "./sp/pack.ts";
import { standard } from "./standard/pack.ts";
import { wind } from "./wind/pack.ts";

/** Each has a folder of its id, with its heroes' portraits. */
export const builtInPacks: Pack[] = [
  standard,
  wind,
  fire,
  forest,
  mountain,
  gods,
  fame2011,
  fame2012,
  fame2013,
  sp,
  hulao,
];
