import type { Phrase, Text, Throw } from "@taoyuan/protocol";

export const phraseWords: Record<Phrase, Text> = {
  hello: { zh: "诸位，请多指教！", en: "Greetings, all!" },
  hurry: { zh: "兵贵神速，快些吧", en: "A little faster, please" },
  well_played: { zh: "好牌，佩服！", en: "Well played!" },
  thanks: { zh: "多谢相助！", en: "Thanks for that!" },
  sorry: { zh: "抱歉，失策了", en: "Sorry, my mistake" },
  help: { zh: "谁来救我！", en: "Help me, someone!" },
  trust_me: { zh: "自己人，别打我！", en: "Trust me, I'm on your side" },
  good_game: { zh: "痛快，改日再战！", en: "Good game!" },
};

/** The button that throws it, and what a screen reader hears of it. */
export const throwWords: Record<Throw, { action: Text; told: Text }> = {
  flower: {
    action: { zh: "送花", en: "Give a flower" },
    told: { zh: "{who}送给{whom}一朵花", en: "{who} gives {whom} a flower" },
  },
  egg: {
    action: { zh: "扔鸡蛋", en: "Throw an egg" },
    told: { zh: "{who}向{whom}扔了一个鸡蛋", en: "{who} throws an egg at {whom}" },
  },
};

export const isThrow = (gesture: Phrase | Throw): gesture is Throw => gesture in throwWords;
