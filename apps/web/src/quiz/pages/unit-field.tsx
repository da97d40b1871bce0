import type { BankInfo } from "@taoyuan/protocol/quiz";
import type { ReactNode } from "react";
import { Select, useT } from "../../ui/index.ts";
import type { Material } from "./material.ts";
import { Ends } from "./range-fields.tsx";
import { strings } from "./strings.ts";

type Props = { material: Material; units: BankInfo["units"]; onChange(material: Material): void };

/** One unit of a word list, in place of a range of entries. */
export function UnitField({ material, units, onChange }: Props): ReactNode {
  const t = useT();
  if (!units?.length) return null;
  const named = units.map(({ name, size }) => ({ value: name, label: t(strings.unitOf(name, size)) }));
  return (
    <div>
      <Select
        label={t(strings.unit)}
        value={material.unit ?? ""}
        options={[{ value: "", label: t(strings.allUnits) }, ...named]}
        onChange={(unit) => onChange({ ...material, from: undefined, to: undefined, unit: unit || undefined })}
      />
      {material.unit && <Ends material={material} />}
    </div>
  );
}
