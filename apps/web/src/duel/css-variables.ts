import type { CSSProperties } from "react";

/** A `style` that sets custom properties. Numbers are pixels. */
export function variables(values: Record<string, number | string>): CSSProperties {
  const entries = Object.entries(values);
  return Object.fromEntries(
    entries.map(([name, value]) => [`--${name}`, typeof value === "number" ? `${value}px` : value]),
  );
}
