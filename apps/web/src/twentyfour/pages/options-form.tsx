import { bounds, defaultOptions, isRace, type Options, RACES } from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useState } from "react";
import type { OptionsFormProps } from "../../hall/index.ts";
import { type Choice, common, Field, Segmented, Select, Stack, Switch, useT } from "../../ui/index.ts";
import { modeNames } from "../names.ts";
import { strings } from "../strings.ts";
import styles from "./pages.module.css";

const SECONDS = [15, 30, 45, 60, 90, 120, 180, 300];

function numbersFrom(min: number, max: number): Choice<number>[] {
  return Array.from({ length: max - min + 1 }, (_, step) => ({ value: min + step, label: min + step }));
}

/** Only digits get in, and a field left empty goes back to the last target. */
export function TargetField({ target, onChange }: { target: number; onChange(target: number): void }): ReactNode {
  const t = useT();
  const [emptied, setEmptied] = useState(false);
  return (
    <Field
      label={t(strings.target)}
      inputMode="numeric"
      maxLength={String(bounds.target.max).length}
      value={emptied ? "" : target}
      onFocus={(event) => event.target.select()}
      onBlur={() => setEmptied(false)}
      onChange={(typed) => {
        const number = Number(typed.normalize("NFKC").replace(/\D/g, ""));
        setEmptied(number === 0);
        if (number > 0) onChange(number);
      }}
    />
  );
}

/** For a race at a table, and for a solo run. */
export default function OptionsForm({ options, onChange }: OptionsFormProps<Options>): ReactNode {
  const t = useT();
  const { mode, min, max, target, seconds, rounds, solvable } = options;
  const racing = isRace(mode);
  const change = (changes: Partial<Options>): void => onChange({ ...options, ...changes });
  const clocks = [...new Set([...(racing ? [] : [0]), ...SECONDS, seconds])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: t(value ? common.seconds(value) : strings.options.noClock) }));

  return (
    <Stack>
      {racing && (
        <Segmented
          label={t(strings.options.race)}
          hint={t(strings.raceBlurbs[mode])}
          value={mode}
          options={RACES.map((value) => ({ value, label: t(modeNames[value]) }))}
          onChange={(next) => onChange({ ...defaultOptions[next], min, max, target })}
        />
      )}
      <div className={styles.fields}>
        <Select
          label={t(strings.options.min)}
          value={min}
          options={numbersFrom(bounds.number.min, max - 1)}
          onChange={(value) => change({ min: value })}
        />
        <Select
          label={t(strings.options.max)}
          value={max}
          options={numbersFrom(min + 1, bounds.number.max)}
          onChange={(value) => change({ max: value })}
        />
        <TargetField target={target} onChange={(value) => change({ target: value })} />
      </div>
      <div className={styles.fields}>
        <Select
          label={t(strings.options.seconds)}
          value={seconds}
          options={clocks}
          onChange={(value) => change({ seconds: value })}
        />
        {racing && (
          <Select
            label={t(strings.options.rounds)}
            value={rounds}
            options={numbersFrom(bounds.rounds.min, bounds.rounds.max)}
            onChange={(value) => change({ rounds: value })}
          />
        )}
      </div>
      {(mode === "solo" || mode === "first") && (
        <Switch
          label={t(strings.options.solvable)}
          hint={t(strings.options.solvableHint)}
          checked={solvable}
          onChange={(value) => change({ solvable: value })}
        />
      )}
    </Stack>
  );
}
