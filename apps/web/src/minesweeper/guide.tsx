import type { Text } from "@taoyuan/protocol";
import type { Mode } from "@taoyuan/protocol/minesweeper";
import type { ReactNode } from "react";
import { Stack, useT } from "../ui/index.ts";
import styles from "./match.module.css";
import { strings } from "./strings.ts";

const { controls } = strings;

export function Guide({ touch, mode }: { touch: boolean; mode: Mode }): ReactNode {
  const t = useT();
  const rows: [Text, Text][] = [
    [strings.dig, touch ? controls.openByTouch : controls.openBy],
    [strings.flag, touch ? controls.flagByTouch : controls.flagBy],
    [controls.chord, controls.chordBy],
    [controls.move, touch ? controls.moveByTouch : controls.moveBy],
  ];
  if (!touch && mode === "solo") rows.push([strings.hint, controls.hintBy], [strings.newGame, controls.newBy]);
  return (
    <Stack gap={10}>
      <p>{t(mode === "race" ? strings.say.ready : strings.subtitle)}</p>
      <dl className={styles.guide}>
        {rows.map(([name, how]) => (
          <div key={name.en}>
            <dt>{t(name)}</dt>
            <dd>{t(how)}</dd>
          </div>
        ))}
      </dl>
    </Stack>
  );
}
