import bomb from "virtual:icon/unlit-bomb";
import { type BoardSettings, STANDARD_SIZES } from "@taoyuan/protocol/minesweeper";
import { lazy } from "react";
import type { GameModule } from "../hall/index.ts";
import { describe, names } from "./names.ts";

export default {
  id: "minesweeper",
  name: names.game,
  blurb: names.blurb,
  icon: bomb,
  defaultOptions: { ...STANDARD_SIZES.beginner, noGuess: true },
  summary: describe,
  bots: ["easy", "normal", "hard"],
  Home: lazy(() => import("./home.tsx")),
  OptionsForm: lazy(() => import("./options-form.tsx")),
  Match: lazy(() => import("./match.tsx")),
} satisfies GameModule<BoardSettings>;
