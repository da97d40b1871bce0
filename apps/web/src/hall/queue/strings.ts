import type { Text } from "@taoyuan/protocol";
import type { Strings } from "../../ui/index.ts";

export const strings = {
  queue: { zh: "排位队列", en: "Ranked queue" },
  searching: { zh: "正在寻找对手", en: "Looking for an opponent" },
  gathering: ({ zh, en }: Text, seats: number) => ({
    zh: `${zh}：等待凑齐 ${seats} 人`,
    en: `${en}: gathering ${seats}`,
  }),
  alone: {
    zh: "暂时没有合适的对手。可以继续等，也可以先和电脑打一局。",
    en: "Nobody suitable is waiting. Keep waiting, or play a bot.",
  },
  tooFew: {
    zh: "还没凑齐一桌。可以继续等，也可以让电脑补上空位（不计等级分）。",
    en: "The table isn't full yet. Keep waiting, or have bots take the empty seats, unrated.",
  },
  fill: { zh: "电脑补位", en: "Fill with bots" },
  filling: { zh: "稍等其他排队的人，马上开始。", en: "Starting in a moment, with whoever else agrees." },
  left: { zh: "已退出排位队列", en: "You have left the ranked queue" },
  playBot: { zh: "改打电脑", en: "Play a bot instead" },
} satisfies Strings;
