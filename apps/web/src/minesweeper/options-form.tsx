import {
  type BoardSettings,
  LEVELS,
  levelOf,
  SIDE,
  STANDARD_SIZES,
  settingsProblem,
} from "@taoyuan/protocol/minesweeper";
import { type ReactNode, useState } from "react";
import type { OptionsFormProps } from "../hall/index.ts";
import { Field, Segmented, Stack, Switch, useT } from "../ui/index.ts";
import styles from "./home.module.css";
import { names } from "./names.ts";
import { strings } from "./strings.ts";

export default function OptionsForm({ options, onChange }: OptionsFormProps<BoardSettings>): ReactNode {
  const t = useT();
  // Kept apart from the numbers, so that the fields don't vanish when they pass through a standard size.
  const [custom, setCustom] = useState(levelOf(options) === null);
  const problem = settingsProblem(options);
  const choices = [...LEVELS, "custom" as const].map((value) => {
    const size = value === "custom" ? null : STANDARD_SIZES[value];
    const detail = size
      ? `${size.width}×${size.height} · ${t(strings.mineCount(size.mines))}`
      : t(strings.upTo(SIDE.max));
    const label = (
      <span key={value} className={styles.level}>
        <b>{t(names[value])}</b> <small>{detail}</small>
      </span>
    );
    return { value, label };
  });

  return (
    <Stack>
      <Segmented
        label={t(strings.size)}
        hideLabel
        className={styles.levels}
        value={(!custom && levelOf(options)) || "custom"}
        options={choices}
        onChange={(level) => {
          setCustom(level === "custom");
          if (level !== "custom") onChange({ ...options, ...STANDARD_SIZES[level] });
        }}
      />
      {custom && (
        <div className={styles.numbers}>
          {(["width", "height", "mines"] as const).map((key) => (
            <Field
              key={key}
              label={t(strings[key])}
              inputMode="numeric"
              maxLength={key === "mines" ? 4 : 2}
              value={options[key] || ""}
              onChange={(typed) => onChange({ ...options, [key]: Number(typed.normalize("NFKC").replace(/\D/g, "")) })}
            />
          ))}
        </div>
      )}
      {problem && (
        <p role="alert" className={styles.problem}>
          {t(problem)}
        </p>
      )}
      <Switch
        label={t(names.noGuess)}
        hint={t(strings.noGuessHint)}
        checked={options.noGuess}
        onChange={(noGuess) => onChange({ ...options, noGuess })}
      />
    </Stack>
  );
}
