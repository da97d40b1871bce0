import type { ReactNode } from "react";
import type { OptionsFormProps } from "../../hall/index.ts";
import { type Choice, common, Select, Stack, Switch, useT } from "../../ui/index.ts";
import type { TableOptions } from "../game.ts";
import { useLore, WithLore } from "../with-lore.tsx";
import { type Chosen, fitted } from "./fitted.ts";
import { HeroPool } from "./hero-pool.tsx";
import { type FieldsProps, FreeChoice, ModeField, SeatsField, SecondChances } from "./option-fields.tsx";
import styles from "./pages.module.css";
import { PresetKeeper, PresetPicker, usePresets } from "./presets.tsx";
import { strings } from "./strings.ts";

const TURN_SECONDS = [15, 30, 60, 120, 300];
const RESPONSE_SECONDS = [5, 8, 15, 30];

// A table shows a set position only as `true`, which can't be sent back.
function Fields({ options: { setup: _, ...options }, onChange }: OptionsFormProps<TableOptions>): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const presets = usePresets();
  const mode = lore.mode(options.mode ?? lore.catalog.modes[0]?.id ?? null);
  const { turnSeconds = 30, responseSeconds = 8, collection = false } = options;
  const { min, max, usual } = mode.seats;
  const set = (changes: Chosen): void => {
    presets.setCurrent(null);
    onChange({ ...options, ...changes });
  };
  // Only one person among bots may choose a role.
  const adopt = (kept: Chosen): void => onChange(fitted({ ...kept, role: undefined }, lore));
  const fields: FieldsProps = { options, mode, set };
  const times = (usuals: number[], current: number): Choice<number>[] =>
    [...new Set([...usuals, current])].map((value) => ({
      value,
      label: t(value ? common.seconds(value) : strings.noClock),
    }));
  return (
    <Stack>
      <PresetPicker presets={presets} onPick={adopt} />
      <ModeField {...fields} />
      <SeatsField {...fields} />
      {mode.commanders && (
        <Switch
          label={t(strings.commanders)}
          hint={t(mode.commanders)}
          checked={options.commanders ?? false}
          onChange={(commanders) => set({ commanders, seats: min < max ? options.seats : usual })}
        />
      )}
      <Select
        label={t(strings.clock)}
        value={turnSeconds}
        options={times([...TURN_SECONDS, 0], turnSeconds)}
        onChange={(seconds) => set({ turnSeconds: seconds })}
      />
      <details className={styles.more}>
        <summary>{t(strings.more)}</summary>
        <Stack>
          <Select
            label={t(strings.responseClock)}
            hint={t(strings.responseHint)}
            value={responseSeconds}
            options={times(RESPONSE_SECONDS, responseSeconds)}
            onChange={(seconds) => set({ responseSeconds: seconds })}
          />
          <FreeChoice {...fields} hint={strings.freeChoiceHint} />
          <SecondChances {...fields} />
          <Switch
            label={t(strings.collection)}
            hint={t(strings.collectionHint)}
            checked={collection}
            onChange={(on) => set({ collection: on })}
          />
          <HeroPool {...fields} />
          <PresetKeeper presets={presets} options={options} />
        </Stack>
      </details>
    </Stack>
  );
}

export default function OptionsForm(props: OptionsFormProps<TableOptions>): ReactNode {
  return (
    <WithLore>
      <Fields {...props} />
    </WithLore>
  );
}
