import type { ReactNode } from "react";
import { Link } from "wouter";
import { Button, common, IconButton, language, locales, muted, useLanguage, useStore, useT } from "../../ui/index.ts";
import styles from "./frame.module.css";
import { strings } from "./strings.ts";

/** Each language under its own name, for the reader who can't read the other. */
const OWN_NAMES = new Map([
  ["zh", "中文"],
  ["en", "English"],
]);

export function Brand(): ReactNode {
  const t = useT();
  return (
    <Link href="/" className={styles.brand} aria-label={t(strings.home)}>
      <span lang={locales.zh}>{common.brand.zh}</span>
    </Link>
  );
}

export function LanguageButton(): ReactNode {
  const other = useLanguage() === "zh" ? "en" : "zh";
  return (
    <Button variant="quiet" lang={locales[other]} onClick={() => language.set(other)}>
      {OWN_NAMES.get(other)}
    </Button>
  );
}

export function SoundButton(): ReactNode {
  const t = useT();
  const silent = useStore(muted);
  return (
    <IconButton
      glyph={silent ? "muted" : "sound"}
      label={t(common.sound)}
      aria-pressed={!silent}
      onClick={() => muted.set(!silent)}
    />
  );
}
