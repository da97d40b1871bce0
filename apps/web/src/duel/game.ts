import swords from "virtual:icon/crossed-swords";
import type { Text } from "@taoyuan/protocol";
import type { ShownOptions } from "@taoyuan/protocol/duel";
import { lazy } from "react";
import type { GameModule } from "../hall/index.ts";
import { duelBlurb, duelName, modeNames } from "./words/modes.ts";

export type TableOptions = Pick<ShownOptions, "mode"> & Partial<ShownOptions>;

function summary({ mode, seats, turnSeconds, freeChoice, setup }: TableOptions): Text {
  const parts = [
    modeNames[mode],
    mode === "identity" && seats && { zh: `${seats} 人`, en: `${seats} seats` },
    turnSeconds ? { zh: `${turnSeconds} 秒`, en: `${turnSeconds} s` } : null,
    freeChoice && { zh: "自由选将", en: "free choice" },
    setup && { zh: "残局", en: "set position" },
  ].flatMap((part) => part || []);
  return { zh: parts.map(({ zh }) => zh).join(" · "), en: parts.map(({ en }) => en).join(" · ") };
}

export default {
  id: "duel",
  name: duelName,
  blurb: duelBlurb,
  icon: swords,
  defaultOptions: { mode: "single", turnSeconds: 30 },
  summary,
  bots: ["easy", "normal", "hard"],
  canBeRated: ({ mode, freeChoice, collection, setup }) =>
    (mode === "single" || mode === "kof") && !freeChoice && !collection && !setup,
  Home: lazy(() => import("./pages/home.tsx")),
  OptionsForm: lazy(() => import("./pages/options-form.tsx")),
  Match: lazy(() => import("./live/match.tsx")),
  credits: [
    {
      name: "@noble/hashes",
      use: { zh: "核对回放的随机种子", en: "Checks a replay's seed" },
      author: "Paul Miller",
      licence: "MIT",
      url: "https://github.com/paulmillr/noble-hashes",
    },
  ],
} satisfies GameModule<TableOptions>;
