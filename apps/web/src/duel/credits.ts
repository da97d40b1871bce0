import type { Credit } from "../hall/index.ts";

export const credits: Credit[] = [
  {
    name: "@noble/hashes",
    use: { zh: "核对回放的随机种子", en: "Checks a replay's seed" },
    author: "Paul Miller",
    licence: "MIT",
    url: "https://github.com/paulmillr/noble-hashes",
  },
  {
    name: "pinyin-pro",
    use: { zh: "按拼音搜索武将", en: "Finds heroes by pinyin" },
    author: "zh-lx",
    licence: "MIT",
    url: "https://github.com/zh-lx/pinyin-pro",
  },
  {
    name: "openskill",
    use: { zh: "计算斗地主和二对二的等级分", en: "Rates games of teams" },
    author: "Philihp Busby",
    licence: "MIT",
    url: "https://github.com/philihp/openskill.js",
  },
];
