import pause from "virtual:icon/pause-button";
import play from "virtual:icon/play-button";
import type { ReactNode } from "react";
import { Icon, IconButton, useT } from "../../ui/index.ts";
import styles from "./replay.module.css";
import { strings } from "./strings.ts";
import type { Playback } from "./use-playback.ts";

export function Controls({ playback }: { playback: Playback }): ReactNode {
  const t = useT();
  const { step, last, playing, speed, seek } = playback;
  return (
    <section className={styles.controls} aria-label={t(strings.controls)} data-box>
      <IconButton variant="primary" label={t(playing ? strings.pause : strings.play)} onClick={playback.toggle}>
        <Icon icon={playing ? pause : play} />
      </IconButton>
      <IconButton glyph="left" label={t(strings.back)} onClick={() => seek(step - 1)} />
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={t(strings.progress)}
        aria-valuetext={t(strings.step(step + 1, last + 1))}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <IconButton glyph="right" label={t(strings.forward)} onClick={() => seek(step + 1)} />
      <IconButton label={t(strings.speed(speed))} onClick={playback.nextSpeed}>
        {speed}×
      </IconButton>
    </section>
  );
}
