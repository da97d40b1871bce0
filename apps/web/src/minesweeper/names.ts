import type { Text } from "@taoyuan/protocol";
import { type BoardSettings, levelOf } from "@taoyuan/protocol/minesweeper";
import type { Strings } from "../ui/index.ts";

/** The few words that the lobby needs. The rest load with the game. */
export const names = {
  game: { zh: "扫雷", en: "Minesweeper" },
  blurb: { zh: "不用猜，全凭推理", en: "Pure logic, no guessing" },
  beginner: { zh: "初级", en: "Beginner" },
  intermediate: { zh: "中级", en: "Medium" },
  expert: { zh: "高级", en: "Expert" },
  custom: { zh: "自定义", en: "Custom" },
  noGuess: { zh: "无猜", en: "No-guess" },
  chance: { zh: "随机", en: "Pure chance" },
} satisfies Strings;

export function describe(settings: BoardSettings): Text {
  const { width, height, mines, noGuess } = settings;
  const [level, kind] = [names[levelOf(settings) ?? "custom"], noGuess ? names.noGuess : names.chance];
  const size = `${width}×${height}/${mines}`;
  return { zh: `${level.zh} ${size} · ${kind.zh}`, en: `${level.en} ${size} · ${kind.en}` };
}
