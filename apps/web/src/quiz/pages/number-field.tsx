import { type ReactNode, useState } from "react";
import { Field, useT } from "../../ui/index.ts";
import { strings } from "./strings.ts";

type NumberFieldProps = { label: string; value: number; min: number; max: number; onChange(value: number): void };

/** A whole number. What is typed out of bounds counts as the nearest bound, and shows as that once the field is left. */
export function NumberField({ label, value, min, max, onChange }: NumberFieldProps): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState<string | null>(null);
  const type = (text: string): void => {
    const digits = text.normalize("NFKC").replace(/\D/g, "");
    setDraft(digits);
    if (digits) onChange(Math.min(max, Math.max(min, Number(digits))));
  };
  return (
    <Field
      label={label}
      hint={t(strings.between(min, max))}
      inputMode="numeric"
      autoComplete="off"
      value={draft ?? value}
      onChange={type}
      onFocus={({ target }) => target.select()}
      onBlur={() => setDraft(null)}
    />
  );
}
