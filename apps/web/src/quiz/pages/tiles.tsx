import { type ReactNode, useId } from "react";
import { type Choice, cx } from "../../ui/index.ts";
import styles from "./pages.module.css";

interface TilesProps<Value> {
  label: string;
  value: Value;
  options: Choice<Value>[];
  onChange(value: Value): void;
  className?: string;
}

/** One choice among too many, or too large, for a `Segmented`. */
export function Tiles<Value extends string>({
  label,
  value,
  options,
  onChange,
  className,
}: TilesProps<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={cx(styles.tiles, className)}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          <span>{option.label}</span>
        </label>
      ))}
    </div>
  );
}
