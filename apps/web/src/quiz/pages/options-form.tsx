import { type Menu, ROUND_DEFAULTS, RULES, type ShownLiveOptions } from "@taoyuan/protocol/quiz";
import { type ReactNode, useEffect } from "react";
import type { OptionsFormProps } from "../../hall/index.ts";
import { Loaded, Stack, Switch, useT } from "../../ui/index.ts";

import { lastMaterial, type Material, settle, useMenu } from "./material.ts";
import { MaterialPicker } from "./material-picker.tsx";
import { NumberField } from "./number-field.tsx";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

type Props = OptionsFormProps<ShownLiveOptions>;

/** A table doesn't show a word list's id, so that one is taken from this device's last choice. */
const bankOf = ({ bank }: ShownLiveOptions): string => bank ?? lastMaterial.get().bank;

function Fields({ menu, options: given, onChange }: Props & { menu: Menu }): ReactNode {
  const t = useT();
  const settled = settle(menu, { ...given, bank: bankOf(given) });
  const options: ShownLiveOptions = { ...ROUND_DEFAULTS, ...given, ...settled?.material, challenge: "live" };
  const outdated = options.bank !== given.bank || options.form !== given.form || given.challenge !== "live";
  useEffect(() => {
    if (outdated) onChange(options);
  });
  if (!settled) return null;

  const choose = (material: Material): void => {
    lastMaterial.set(material);
    onChange({ ...options, from: undefined, to: undefined, ...material });
  };
  return (
    <Stack gap={12}>
      <MaterialPicker menu={menu} {...settled} onChange={choose} />
      <div className={styles.pair}>
        {(["questions", "seconds"] as const).map((name) => (
          <NumberField
            key={name}
            label={t(strings[name])}
            value={options[name]}
            {...RULES.live[name]}
            onChange={(value) => onChange({ ...options, [name]: value })}
          />
        ))}
      </div>
      <Switch
        label={t(strings.present)}
        hint={t(strings.presentHint)}
        checked={!options.hostPlays}
        onChange={(presents) => onChange({ ...options, hostPlays: !presents })}
      />
    </Stack>
  );
}

export default function OptionsForm(props: Props): ReactNode {
  const menu = useMenu(bankOf(props.options));
  return <Loaded from={menu}>{(loaded) => <Fields {...props} menu={loaded} />}</Loaded>;
}
