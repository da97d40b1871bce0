import abacus from "virtual:icon/abacus";
import { defaultOptions, type Options } from "@taoyuan/protocol/twentyfour";
import { lazy } from "react";
import type { GameModule } from "../hall/index.ts";
import { gameBlurb, gameName, summary } from "./names.ts";

export default {
  id: "twentyfour",
  name: gameName,
  blurb: gameBlurb,
  icon: abacus,
  defaultOptions: defaultOptions.first,
  summary,
  bots: ["easy", "normal", "hard"],
  Home: lazy(() => import("./pages/home.tsx")),
  OptionsForm: lazy(() => import("./pages/options-form.tsx")),
  Match: lazy(() => import("./play/match.tsx")),
} satisfies GameModule<Options>;
