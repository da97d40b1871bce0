import type { Text } from "@taoyuan/protocol";
import type { Strings } from "../../ui/index.ts";

export const strings = {
  levels: {
    random: { zh: "随机", en: "Random" },
    easy: { zh: "简单", en: "Easy" },
    normal: { zh: "普通", en: "Normal" },
    hard: { zh: "困难", en: "Hard" },
    master: { zh: "大师", en: "Master" },
  },
  bot: (level: Text) => ({ zh: `电脑·${level.zh}`, en: `${level.en} bot` }),
  deleted: { zh: "已注销", en: "Deleted account" },
  actionsOn: (name: string) => ({ zh: `${name} 的更多操作`, en: `More about ${name}` }),
} satisfies Strings;
