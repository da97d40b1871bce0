import type { Text } from "@taoyuan/protocol";
import type { ComponentProps, ReactNode } from "react";
import { useT } from "./i18n.ts";

export type Figure = [label: Text, value: ReactNode];

/** Labelled values, each pair in a `div` for the caller to lay out. */
export function FigureList({ figures, ...rest }: ComponentProps<"dl"> & { figures: Figure[] }): ReactNode {
  const t = useT();
  return (
    <dl {...rest}>
      {figures.map(([label, value]) => (
        <div key={label.en}>
          <dt>{t(label)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
