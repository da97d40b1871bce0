import swords from "virtual:icon/crossed-swords";
import type { Text } from "@taoyuan/protocol";
import type { ModeInfo, ShownOptions } from "@taoyuan/protocol/duel";
import { lazy } from "react";
import type { GameModule } from "../hall/index.ts";
import { duelName, untranslated } from "./names.ts";

export type TableOptions = Partial<ShownOptions>;

const USUAL_RESPONSE_SECONDS = 8;

function summary(options: TableOptions & { role?: string }, modes: ModeInfo[]): Text {
  const { mode, seats, role, commanders, freeChoice, redraw, swap, setup } = options;
  const { turnSeconds, responseSeconds = USUAL_RESPONSE_SECONDS } = options;
  const info = modes.find(({ id }) => id === mode);
  const parts = [
    info?.name ?? (mode && modes.length > 0 ? untranslated(mode) : null),
    info &&
      info.seats.min < info.seats.max &&
      seats && { zh: `${seats} 人`, en: seats === 1 ? "1 seat" : `${seats} seats` },
    info?.roles.find(({ id }) => id === role)?.name,
    commanders && { zh: "一人多将", en: "commanders" },
    turnSeconds ? { zh: `${turnSeconds} 秒`, en: `${turnSeconds} s` } : null,
    turnSeconds && responseSeconds !== USUAL_RESPONSE_SECONDS
      ? { zh: `响应 ${responseSeconds} 秒`, en: `${responseSeconds} s to respond` }
      : null,
    freeChoice && { zh: "自由选将", en: "free choice" },
    redraw && { zh: "手气卡", en: "redraw" },
    swap && info?.swaps && { zh: "换将", en: "hero swap" },
    setup && { zh: "残局", en: "set position" },
  ].flatMap((part) => part || []);
  return { zh: parts.map(({ zh }) => zh).join(" · "), en: parts.map(({ en }) => en).join(" · ") };
}

export default {
  id: "duel",
  name: duelName,
  blurb: { zh: "选一名武将，以牌会友", en: "Pick a hero and play your cards" },
  icon: swords,
  defaultOptions: { turnSeconds: 30 },
  summary,
  bots: ["easy", "normal", "hard", "master"],
  asksForCasual: ({ collection = false }) => collection,
  Home: lazy(() => import("./pages/home.tsx")),
  OptionsForm: lazy(() => import("./pages/options-form.tsx")),
  BotDialog: lazy(() => import("./pages/bot-dialog.tsx")),
  Match: lazy(() => import("./live/match.tsx")),
} satisfies GameModule<TableOptions>;
