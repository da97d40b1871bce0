import type { BotSpeed } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Segmented, useT } from "../../ui/index.ts";
import { strings } from "./strings.ts";

const SPEEDS = ["slow", "normal", "fast"] as const;

/** The account's setting, wherever it is changed. */
export function BotSpeedField({ value, onChange }: { value: BotSpeed; onChange(speed: BotSpeed): void }): ReactNode {
  const t = useT();
  return (
    <Segmented
      label={t(strings.botSpeed)}
      hint={t(strings.botSpeedHint)}
      options={SPEEDS.map((speed) => ({ value: speed, label: t(strings.speeds[speed]) }))}
      {...{ value, onChange }}
    />
  );
}
