import { HERO_PACKS, MODE_SEATS, MODES } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import type { OptionsFormProps } from "../../hall/index.ts";
import { type Choice, common, Segmented, Select, Stack, Switch, useT } from "../../ui/index.ts";
import type { TableOptions } from "../game.ts";
import { Portrait } from "../heroes/portrait.tsx";
import { useLore, WithLore } from "../with-lore.tsx";
import { modeNames } from "../words/modes.ts";
import { modeBlurbs, packNames } from "../words/terms.ts";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

type FormProps = { options: TableOptions; set(changes: Partial<TableOptions>): void };

const TURN_SECONDS = [15, 30, 60, 120, 300];
const RESPONSE_SECONDS = [5, 8, 15, 30];

const toggled = <T,>(items: readonly T[], item: T): T[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

function HeroPool({ options: { mode, packs = [...HERO_PACKS], banned = [] }, set }: FormProps): ReactNode {
  const t = useT();
  const { heroes } = useLore().catalog;
  const offered = heroes.filter(({ pack, oneOnOne }) => packs.includes(pack) && (oneOnOne || MODE_SEATS[mode].min > 2));
  return (
    <>
      <fieldset className={styles.packs}>
        <legend>{t(strings.packs)}</legend>
        {HERO_PACKS.map((pack) => (
          <button
            key={pack}
            type="button"
            aria-pressed={packs.includes(pack)}
            disabled={packs.length === 1 && packs.includes(pack)}
            onClick={() => set({ packs: toggled(packs, pack) })}
          >
            {t(packNames[pack])}
          </button>
        ))}
      </fieldset>
      <fieldset className={styles.bans}>
        <legend>{t(strings.banned(offered.filter(({ id }) => banned.includes(id)).length))}</legend>
        {offered.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-pressed={banned.includes(id)}
            onClick={() => set({ banned: toggled(banned, id) })}
          >
            <Portrait hero={id} className={styles.ban} />
            {t(name)}
          </button>
        ))}
      </fieldset>
    </>
  );
}

export default function OptionsForm({ options, onChange }: OptionsFormProps<TableOptions>): ReactNode {
  const t = useT();
  const { mode, turnSeconds = 30, responseSeconds = 8, freeChoice = false, collection = false } = options;
  const { min, max, usual } = MODE_SEATS[mode];
  // A table shows a set position only as `true`, which can't be sent back.
  const set: FormProps["set"] = (changes) => onChange({ ...options, setup: undefined, ...changes });
  const times = (usuals: number[], current: number): Choice<number>[] =>
    [...new Set([...usuals, current])].map((value) => ({
      value,
      label: t(value ? common.seconds(value) : strings.noClock),
    }));
  const seatCounts = Array.from({ length: max - min + 1 }, (_, more) => ({ value: min + more, label: min + more }));
  return (
    <Stack>
      <Segmented
        label={t(strings.mode)}
        hint={t(modeBlurbs[mode])}
        value={mode}
        options={MODES.map((value) => ({ value, label: t(modeNames[value]) }))}
        onChange={(next) => set({ mode: next, seats: MODE_SEATS[next].usual })}
      />
      {min < max && (
        <Segmented
          label={t(strings.seats)}
          value={options.seats ?? usual}
          options={seatCounts}
          onChange={(seats) => set({ seats })}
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
          <Switch
            label={t(strings.freeChoice)}
            hint={t(strings.freeChoiceHint)}
            checked={freeChoice}
            onChange={(on) => set({ freeChoice: on })}
          />
          <Switch
            label={t(strings.collection)}
            hint={t(strings.collectionHint)}
            checked={collection}
            onChange={(on) => set({ collection: on })}
          />
          <WithLore>
            <HeroPool options={options} set={set} />
          </WithLore>
        </Stack>
      </details>
    </Stack>
  );
}
