import { useEffect, useState } from "react";
import { pressesControl, readAddress, useShortcuts, writeAddress } from "../../ui/index.ts";

const SPEEDS = [1, 2, 4, 0.5];
const STEP_MS = 1100;
const AT_REST_MS = 400;

export interface Playback {
  step: number;
  last: number;
  playing: boolean;
  speed: number;
  /** Goes there, and stops. */
  seek(step: number): void;
  toggle(): void;
  nextSpeed(): void;
}

/** Where a replay stands. The arrow keys step, Space plays and pauses, and Home and End go to its ends. */
export function usePlayback(last: number): Playback {
  const [step, setStep] = useState(() =>
    Math.min(last, Math.max(0, (Number.parseInt(readAddress("step") ?? "", 10) || 1) - 1)),
  );
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const playing = wanted && step < last;
  const playback: Playback = {
    step: Math.min(step, last),
    last,
    playing,
    speed,
    seek(to) {
      setWanted(false);
      setStep(Math.max(0, Math.min(to, last)));
    },
    toggle() {
      if (step >= last) setStep(0);
      setWanted(!playing);
    },
    nextSpeed: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1),
  };

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, step, speed]);

  // The address follows once the replay rests, so that a reload or a copy of it finds the same step.
  useEffect(() => {
    if (playing) return;
    const timer = setTimeout(() => writeAddress({ step: step > 0 ? String(step + 1) : null }), AT_REST_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);

  useShortcuts((event) => {
    const to = { ArrowLeft: playback.step - 1, ArrowRight: playback.step + 1, Home: 0, End: last }[event.key];
    if (to !== undefined) playback.seek(to);
    else if (event.key === " " && !pressesControl(event)) playback.toggle();
    else return false;
    return true;
  });
  return playback;
}
