import quill from "virtual:icon/quill-ink";
import type { Text } from "@taoyuan/protocol";
import { ROUND_DEFAULTS, type ShownLiveOptions } from "@taoyuan/protocol/quiz";
import { lazy } from "react";
import type { GameModule } from "../hall/index.ts";
import { aWordList, dotted, formNames, modeNames, quizBlurb, quizName } from "./names.ts";

function summary({ challenge, bankName, form, questions, seconds }: ShownLiveOptions): Text {
  // An outside program can open a table with the options of any mode.
  if (challenge !== "live") return modeNames[challenge];
  const size = { zh: `${questions} 题，每题 ${seconds} 秒`, en: `${questions} × ${seconds} s` };
  return dotted(bankName ?? aWordList, formNames[form], size);
}

export default {
  id: "quiz",
  name: quizName,
  blurb: quizBlurb,
  icon: quill,
  defaultOptions: { ...ROUND_DEFAULTS, bank: "tang", form: "verse" },
  summary,
  Home: lazy(() => import("./pages/home.tsx")),
  OptionsForm: lazy(() => import("./pages/options-form.tsx")),
  Match: lazy(() => import("./match.tsx")),
} satisfies GameModule<ShownLiveOptions>;
