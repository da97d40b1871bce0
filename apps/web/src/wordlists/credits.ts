import type { Credit } from "../hall/index.ts";

export const credits: Credit[] = [
  {
    name: "jschardet",
    use: { zh: "识别词表文件的文字编码", en: "Tells the text encoding of a word list" },
    author: "António Afonso, Dan Blanchard",
    licence: "0BSD",
    url: "https://github.com/aadsm/jschardet",
  },
];
