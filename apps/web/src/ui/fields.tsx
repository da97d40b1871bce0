import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./controls.module.css";
import { cx } from "./format.ts";
import { Glyph } from "./icon.tsx";

type Labelled = { label: string; hideLabel?: boolean; hint?: ReactNode; error?: string | null; className?: string };
type Wiring = { id: string; className?: string; "aria-invalid": boolean; "aria-describedby"?: string };

export type Choice<Value> = { value: Value; label: ReactNode; disabled?: boolean };
type Choosing<Value> = { value: Value; options: readonly Choice<Value>[]; onChange(value: NoInfer<Value>): void };

function Labelling(props: Labelled & { children(wiring: Wiring): ReactNode }): ReactNode {
  const { label, hideLabel, hint, error, className, children } = props;
  const id = useId();
  const note = error || hint ? `${id}note` : undefined;
  return (
    <div className={cx(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? "visually-hidden" : styles.label}>
        {label}
      </label>
      {children({ id, className: styles.input, "aria-invalid": Boolean(error), "aria-describedby": note })}
      {note && (
        <p id={note} className={error ? styles.error : styles.hint} role={error ? "alert" : undefined}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

type Typed<Tag extends "input" | "textarea"> = Labelled &
  Omit<ComponentProps<Tag>, "onChange"> & { onChange?(value: string): void };

export function Field({ label, hideLabel, hint, error, className, onChange, ...rest }: Typed<"input">): ReactNode {
  return (
    <Labelling {...{ label, hideLabel, hint, error, className }}>
      {(wiring) => <input {...wiring} {...rest} onChange={(event) => onChange?.(event.target.value)} />}
    </Labelling>
  );
}

/** A field that narrows a list. Its label shows as the placeholder. */
export function SearchField(props: Typed<"input">): ReactNode {
  return <Field type="search" hideLabel placeholder={props.label} autoComplete="off" {...props} />;
}

export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  className,
  onChange,
  ...rest
}: Typed<"textarea">): ReactNode {
  return (
    <Labelling {...{ label, hideLabel, hint, error, className }}>
      {(wiring) => <textarea rows={3} {...wiring} {...rest} onChange={(event) => onChange?.(event.target.value)} />}
    </Labelling>
  );
}

export function Select<Value extends string | number>(
  props: Labelled & Choosing<Value> & { disabled?: boolean },
): ReactNode {
  const { value, options, onChange, disabled, ...labelled } = props;
  return (
    <Labelling {...labelled}>
      {(wiring) => (
        <div className={styles.select}>
          <select
            {...wiring}
            value={value}
            disabled={disabled}
            onChange={({ target }) => onChange(options[target.selectedIndex]?.value ?? value)}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value} disabled={option.disabled}>
                {option.label}
              </option>
            ))}
          </select>
          <Glyph name="down" />
        </div>
      )}
    </Labelling>
  );
}

/** One of a few choices, all in sight. */
export function Segmented<Value extends string | number>(
  props: Omit<Labelled, "error"> & Choosing<Value> & { disabled?: boolean },
): ReactNode {
  const { label, hideLabel, hint, className, value, options, onChange, disabled } = props;
  const id = useId();
  return (
    <div className={cx(styles.field, className)} role="radiogroup" aria-labelledby={id}>
      <span id={id} className={hideLabel ? "visually-hidden" : styles.label}>
        {label}
      </span>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.value} className={styles.segment}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={disabled || option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && <p className={styles.hint}>{hint}</p>}
    </div>
  );
}

type SwitchProps = { label: string; hint?: string; checked: boolean; disabled?: boolean; onChange(on: boolean): void };

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      className={styles.switch}
      aria-checked={checked}
      aria-label={label}
      aria-describedby={hint && id}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <span>
        {label}
        {hint && (
          <span id={id} className={styles.hint}>
            {hint}
          </span>
        )}
      </span>
      <span className={styles.track} />
    </button>
  );
}
