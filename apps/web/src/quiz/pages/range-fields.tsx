import { type ReactNode, useEffect, useState } from "react";
import { api, useLoad } from "../../session/index.ts";
import { cx, Switch, useT } from "../../ui/index.ts";
import type { Material } from "./material.ts";
import { NumberField } from "./number-field.tsx";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

const FIRST_PART = 20;
const TYPING_MS = 350;

/** Says which words the range runs between, once the typing has stopped. */
export function Ends({ material: { bank, form, from, to, unit } }: { material: Material }): ReactNode {
  const t = useT();
  const key = `${bank} ${form} ${from} ${to} ${unit}`;
  const [settled, setSettled] = useState(key);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(key), TYPING_MS);
    return () => clearTimeout(timer);
  }, [key]);
  const { data } = useLoad(settled === key ? key : null, () =>
    api.call("GET /quiz/banks/:id/range", { params: { id: bank }, query: { form, from, to, unit } }),
  );
  return (
    <p role="status" className={cx(styles.ends, data?.count === 0 && styles.problem)}>
      {data && t(data.first && data.last ? strings.range(data.count, data.first, data.last) : strings.emptyRange)}
    </p>
  );
}

type RangeFieldsProps = { material: Material; size: number; onChange(material: Material): void };

export function RangeFields({ material, size, onChange }: RangeFieldsProps): ReactNode {
  const t = useT();
  const { from = 1, to = size } = material;
  const ranged = material.from !== undefined || material.to !== undefined;
  const set = (from?: number, to?: number): void => onChange({ ...material, from, to });
  return (
    <div>
      <Switch
        label={t(strings.partOnly)}
        checked={ranged}
        onChange={(on) => (on ? set(1, Math.min(size, FIRST_PART)) : set())}
      />
      {ranged && (
        <>
          <div className={styles.pair}>
            <NumberField label={t(strings.from)} value={from} min={1} max={size} onChange={(first) => set(first, to)} />
            <NumberField label={t(strings.to)} value={to} min={1} max={size} onChange={(last) => set(from, last)} />
          </div>
          <Ends material={material} />
        </>
      )}
    </div>
  );
}
