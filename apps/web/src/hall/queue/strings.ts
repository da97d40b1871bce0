import type { Strings } from "../../ui/index.ts";

export const strings = {
  queue: { zh: "排位队列", en: "Ranked queue" },
  searching: { zh: "正在寻找对手", en: "Looking for an opponent" },
  alone: {
    zh: "暂时没有合适的对手。可以继续等，也可以先和电脑打一局。",
    en: "Nobody suitable is waiting. Keep waiting, or play a bot.",
  },
  left: { zh: "已退出排位队列", en: "You have left the ranked queue" },
  playBot: { zh: "改打电脑", en: "Play a bot instead" },
} satisfies Strings;
