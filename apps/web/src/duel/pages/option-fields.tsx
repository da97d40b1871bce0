// The fields that a table's options and a game against bots have in common.
import type { Text } from "@taoyuan/protocol";
import type { ModeInfo } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { Segmented, Switch, useT } from "../../ui/index.ts";
import { useLore } from "../with-lore.tsx";
import type { Chosen } from "./fitted.ts";
import { strings } from "./strings.ts";

export type FieldsProps = { options: Chosen; mode: ModeInfo; set(changes: Chosen): void };

export function ModeField({ options, mode, set }: FieldsProps): ReactNode {
  const [t, lore] = [useT(), useLore()];
  const choose = (next: string): void => {
    const { seats, swaps } = lore.mode(next);
    set({
      mode: next,
      seats: seats.usual,
      commanders: undefined,
      role: undefined,
      swap: swaps ? options.swap : undefined,
    });
  };
  return (
    <Segmented
      label={t(strings.mode)}
      hint={t(mode.blurb)}
      value={mode.id}
      options={lore.catalog.modes.map(({ id, name }) => ({ value: id, label: t(name) }))}
      onChange={choose}
    />
  );
}

export function SeatsField({ options, mode, set }: FieldsProps): ReactNode {
  const t = useT();
  const { min, max, usual } = mode.seats;
  if (min === max) return null;
  return (
    <Segmented
      label={t(strings.seats)}
      hint={mode.botsFill ? t(strings.botsFill) : undefined}
      value={options.seats ?? usual}
      options={Array.from({ length: max - min + 1 }, (_, more) => ({ value: min + more, label: min + more }))}
      onChange={(seats) => set({ seats })}
    />
  );
}

export function SecondChances({ options, mode, set }: FieldsProps): ReactNode {
  const t = useT();
  return (
    <>
      <Switch
        label={t(strings.redraw)}
        hint={t(strings.redrawHint)}
        checked={options.redraw ?? false}
        onChange={(on) => set({ redraw: on || undefined })}
      />
      {/* A free choice has no offer to swap from. */}
      {mode.swaps && !options.freeChoice && (
        <Switch
          label={t(strings.swap)}
          hint={t(strings.swapHint)}
          checked={options.swap ?? false}
          onChange={(on) => set({ swap: on || undefined })}
        />
      )}
    </>
  );
}

export function FreeChoice({ options, set, hint }: FieldsProps & { hint: Text }): ReactNode {
  const t = useT();
  return (
    <Switch
      label={t(strings.freeChoice)}
      hint={t(hint)}
      checked={options.freeChoice ?? false}
      onChange={(on) => set({ freeChoice: on || undefined, swap: undefined })}
    />
  );
}
