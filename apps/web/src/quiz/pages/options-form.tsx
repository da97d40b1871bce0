import { type Menu, ROUND_DEFAULTS, RULES, type ShownLiveOptions } from "@taoyuan/protocol/quiz";
import { type ReactNode, useEffect } from "react";
import type { OptionsFormProps } from "../../hall/index.ts";
import { Button, Loaded, Row, Stack, Switch, useT } from "../../ui/index.ts";
import { dotted, formNames } from "../names.ts";
import { lastMaterial, type Material, NO_RANGE, secondsFor, settle, useMenu } from "./material.ts";
import { MaterialPicker } from "./material-picker.tsx";
import { NumberField } from "./number-field.tsx";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

type Props = OptionsFormProps<ShownLiveOptions>;

type ChoiceProps = Props & { menu: Menu; bank: string };

function Choice({ menu, bank, options, onChange }: ChoiceProps): ReactNode {
  const settled = settle(menu, { ...options, bank, unit: options.unit ?? undefined });
  const { material } = settled ?? {};
  useEffect(() => {
    if (
      material &&
      (material.bank !== options.bank || material.form !== options.form || material.unit !== options.unit)
    )
      onChange({ ...options, ...material });
  });
  const choose = (chosen: Material): void => {
    lastMaterial.set(chosen);
    onChange({ ...options, ...NO_RANGE, ...chosen, seconds: secondsFor(chosen.form, options) });
  };
  return settled && <MaterialPicker menu={menu} {...settled} onChange={choose} />;
}

function Picker({ bank, ...props }: Props & { bank: string }): ReactNode {
  const menu = useMenu(bank);
  return <Loaded from={menu}>{(loaded) => <Choice {...props} bank={bank} menu={loaded} />}</Loaded>;
}

/** A table doesn't show its word list's id. The list stays until the host asks for another. */
function KeptList({ options, onChange }: Props): ReactNode {
  const t = useT();
  const replace = (): void => onChange({ ...options, ...NO_RANGE, ...lastMaterial.get() });
  return (
    <Row justify="space-between">
      <span>{t(dotted(strings.tablesList, formNames[options.form]))}</span>
      <Button size="small" onClick={replace}>
        {t(strings.changeList)}
      </Button>
    </Row>
  );
}

export default function OptionsForm({ options: given, onChange }: Props): ReactNode {
  const t = useT();
  const options: ShownLiveOptions = { ...ROUND_DEFAULTS, ...given, challenge: "live" };
  useEffect(() => {
    if (given.challenge !== "live") onChange(options);
  });
  return (
    <Stack gap={12}>
      {options.bank ? (
        <Picker bank={options.bank} {...{ options, onChange }} />
      ) : (
        <KeptList {...{ options, onChange }} />
      )}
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
      <small className="dim">{t(strings.noRepeats)}</small>
      <Switch
        label={t(strings.present)}
        hint={t(strings.presentHint)}
        checked={!options.hostPlays}
        onChange={(presents) => onChange({ ...options, hostPlays: !presents })}
      />
    </Stack>
  );
}
