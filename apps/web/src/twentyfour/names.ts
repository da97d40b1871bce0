import type { Text } from "@taoyuan/protocol";
import { isRace, type Mode, type Options } from "@taoyuan/protocol/twentyfour";

export const gameName = { zh: "24 点", en: "24-point" };
export const gameBlurb = { zh: "四个数，加减乘除凑成 24", en: "Four numbers, four operations, one target" };

export const modeNames: Record<Mode, Text> = {
  solo: { zh: "闯关", en: "Levels" },
  daily: { zh: "每日一题", en: "Daily puzzle" },
  first: { zh: "抢答", en: "First answer" },
  most: { zh: "多解", en: "Most solutions" },
  fill: { zh: "填空", en: "Fill the blanks" },
};

export function summary({ mode, min, max, target, solvable, seconds, rounds }: Options): Text {
  const racing = isRace(mode);
  const parts = [
    racing && modeNames[mode],
    racing && { zh: `${rounds} 轮`, en: rounds === 1 ? "1 round" : `${rounds} rounds` },
    (!racing || min !== 1 || max !== 13 || target !== 24) && {
      zh: `${min}–${max} 凑 ${target}`,
      en: `Make ${target} from ${min}–${max}`,
    },
    solvable ? !racing && { zh: "每手都有解", en: "all solvable" } : { zh: "可能无解", en: "some unsolvable" },
    seconds > 0 ? { zh: `${seconds} 秒`, en: `${seconds} s` } : { zh: "不限时", en: "no clock" },
  ].flatMap((part) => part || []);
  return { zh: parts.map(({ zh }) => zh).join(" · "), en: parts.map(({ en }) => en).join(" · ") };
}
