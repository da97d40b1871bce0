import type { ReactNode } from "react";
import { IconButton } from "./button.tsx";
import { Segmented } from "./fields.tsx";
import { useT } from "./i18n.ts";
import { showTheme } from "./show-theme.ts";
import { createSavedStore, useStore } from "./store.ts";
import { strings } from "./strings.ts";

const CHOICES = ["device", "light", "dark"] as const;
const theme = createSavedStore<(typeof CHOICES)[number]>("theme", "device");

/** Keeps the page in step with the switch, in any tab, and with the device. */
export function followTheme(): void {
  const show = (): void => showTheme(theme.get());
  theme.subscribe(show);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
  show();
}

/** Goes to the other theme in one press, for a bar with no menu. */
export function ThemeButton(): ReactNode {
  const t = useT();
  const flip = (): void => theme.set(document.documentElement.dataset.theme === "light" ? "dark" : "light");
  return <IconButton glyph="theme" label={t(strings.otherTheme)} onClick={flip} />;
}

export function ThemeSwitch(): ReactNode {
  const t = useT();
  return (
    <Segmented
      label={t(strings.theme)}
      value={useStore(theme)}
      options={CHOICES.map((value) => ({ value, label: t(strings.themes[value]) }))}
      onChange={theme.set}
    />
  );
}
