import type { Credit } from "../hall/index.ts";

export const credits: Credit[] = [
  {
    name: "chinese-poetry",
    use: {
      zh: "唐诗、宋词与大部分中小学必背诗词的文本",
      en: "The texts of the Tang poems, the Song ci and most of the school poems",
    },
    author: "JackeyGao & contributors",
    licence: "MIT",
    url: "https://github.com/chinese-poetry/chinese-poetry",
  },
  {
    name: "ECDICT",
    use: {
      zh: "英语释义、音标与考试词表。其释义汇集自多处，来源未全部注明。年级词表不出自它，而是本项目自编，由模型标注，不对应任何教材。",
      en: "English meanings, phonetics and exam lists. It gathers its glosses from sources that it does not fully name. The grade lists are not from it: they are the project's own, model-labelled, and follow no textbook.",
    },
    author: "skywind3000 & contributors",
    licence: "MIT",
    url: "https://github.com/skywind3000/ECDICT",
  },
  {
    name: "WordNet 3.1",
    use: {
      zh: "同义词、英文释义，以及各词性的常用程度",
      en: "Synonyms, definitions, and how common each part of speech is",
    },
    author: "Princeton University",
    licence: "WordNet licence",
    url: "https://wordnet.princeton.edu/",
  },
  {
    name: "OpenCC (opencc-js)",
    use: {
      zh: "把诗词转为简体字，并在默写时认出繁体字",
      en: "Puts the poems into simplified characters, and knows traditional ones in a typed line",
    },
    author: "The nk2028 Project & OpenCC contributors",
    licence: "MIT, Apache-2.0",
    url: "https://github.com/nk2028/opencc-js",
  },
  {
    name: "pinyin-pro",
    use: { zh: "诗句的韵脚", en: "Which lines rhyme" },
    author: "zh-lx",
    licence: "MIT",
    url: "https://github.com/zh-lx/pinyin-pro",
  },
  {
    name: "jsdiff",
    use: { zh: "标出默写里的错字", en: "Finds the wrong characters in a typed line" },
    author: "Kevin Decker & contributors",
    licence: "BSD-3-Clause",
    url: "https://github.com/kpdecker/jsdiff",
  },
  {
    name: "ts-fsrs",
    use: { zh: "安排错题的复习时间", en: "Schedules the reviews of mistakes" },
    author: "Open Spaced Repetition",
    licence: "MIT",
    url: "https://github.com/open-spaced-repetition/ts-fsrs",
  },
];
