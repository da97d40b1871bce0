import type { Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { cx } from "./format.ts";
import { errorText, useT } from "./i18n.ts";
import styles from "./overlays.module.css";
import { createStore, useStore } from "./store.ts";

type ToastOptions = { tone?: "info" | "error"; seconds?: number; actions?: { label: Text; run(): void }[] };
type Toast = ToastOptions & { id: number; text: Text; dismiss(): void };

const MOST_SHOWN = 3;
const toasts = createStore<Toast[]>([]);
let lastId = 0;

/** Shows a passing message. Returns a function that takes it away early. */
export function toast(text: Text, options: ToastOptions = {}): () => void {
  const id = ++lastId;
  const dismiss = (): void => toasts.set(toasts.get().filter((each) => each.id !== id));
  const others = toasts.get().filter((each) => each.text.en !== text.en);
  toasts.set([...others, { ...options, id, text, dismiss }].slice(-MOST_SHOWN));
  setTimeout(dismiss, (options.seconds ?? (options.actions ? 20 : 4)) * 1000);
  return dismiss;
}

export function showError(error: unknown): void {
  if (!(error instanceof Error && error.name === "Refusal")) console.error(error);
  toast(errorText(error), { tone: "error" });
}

export function Toasts(): ReactNode {
  const t = useT();
  return (
    <div className={styles.toasts} aria-live="polite">
      {useStore(toasts).map(({ id, text, tone, actions, dismiss }) => (
        <div key={id} className={cx(styles.toast, tone === "error" && styles.failure)}>
          <span>{t(text)}</span>
          {actions?.map(({ label, run }, index) => (
            <Button
              key={label.en}
              size="small"
              variant={index === 0 ? "primary" : "secondary"}
              onClick={() => {
                dismiss();
                run();
              }}
            >
              {t(label)}
            </Button>
          ))}
        </div>
      ))}
    </div>
  );
}
