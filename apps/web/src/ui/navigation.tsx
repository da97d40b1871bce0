import { type KeyboardEvent, type ReactNode, useId } from "react";
import { Button } from "./button.tsx";
import type { Choice } from "./fields.tsx";
import { useT } from "./i18n.ts";
import styles from "./layout.module.css";
import { strings } from "./strings.ts";

type TabsProps<Value> = {
  label: string;
  value: Value;
  options: readonly Choice<Value>[];
  onChange(value: NoInfer<Value>): void;
  /** The chosen tab's content. */
  children?: ReactNode;
};

export function Tabs<Value extends string>({ label, value, options, onChange, children }: TabsProps<Value>): ReactNode {
  const id = useId();
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const open = options.filter((option) => !option.disabled);
    const next = open[(open.findIndex((option) => option.value === value) + step + open.length) % open.length];
    if (!next) return;
    onChange(next.value);
    document.getElementById(id + next.value)?.focus();
  };
  return (
    <>
      <div role="tablist" aria-label={label} className={styles.tabs} onKeyDown={onKeyDown}>
        {options.map((option) => (
          <button
            key={option.value}
            id={id + option.value}
            type="button"
            role="tab"
            aria-selected={option.value === value}
            tabIndex={option.value === value ? 0 : -1}
            disabled={option.disabled}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
      {children && (
        <div role="tabpanel" aria-labelledby={id + value} className={styles.tabPanel}>
          {children}
        </div>
      )}
    </>
  );
}

/** Pages count from 1. Shows nothing where there is only one. */
export function Pager({
  page,
  more,
  onChange,
}: {
  page: number;
  more: boolean;
  onChange(page: number): void;
}): ReactNode {
  const t = useT();
  if (page === 1 && !more) return null;
  return (
    <nav className={styles.pager} aria-label={t(strings.pages)}>
      <Button size="small" disabled={page === 1} onClick={() => onChange(page - 1)}>
        {t(strings.previous)}
      </Button>
      <span aria-live="polite">{t(strings.page(page))}</span>
      <Button size="small" disabled={!more} onClick={() => onChange(page + 1)}>
        {t(strings.next)}
      </Button>
    </nav>
  );
}
