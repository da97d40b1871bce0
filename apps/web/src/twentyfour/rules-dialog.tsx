import { isRace, type Options, runRules } from "@taoyuan/protocol/twentyfour";
import type { ReactNode } from "react";
import { Dialog, Stack, useT } from "../ui/index.ts";
import { modeNames } from "./names.ts";
import { strings } from "./strings.ts";

export function RulesDialog({ options, onClose }: { options: Options; onClose(): void }): ReactNode {
  const t = useT();
  const { mode } = options;
  const rules = isRace(mode) ? [strings.raceBlurbs[mode], strings.raceDetails[mode]] : runRules(options);
  const paragraphs = mode === "fill" ? rules : [...rules, strings.howToAnswer];
  return (
    <Dialog title={`${t(modeNames[mode])} · ${t(strings.rules)}`} onClose={onClose}>
      {/* It may scroll, and has no control to bring a keyboard into it. */}
      <Stack gap={12} tabIndex={0}>
        {paragraphs.map((paragraph) => (
          <p key={paragraph.en}>{t(paragraph)}</p>
        ))}
      </Stack>
    </Dialog>
  );
}
