import { createSavedStore } from "./store.ts";

/** A tone: its pitch in hertz, and its start and length in seconds. With `to`, the pitch slides. */
export type Note = { hz: number; to?: number; at?: number; length?: number; wave?: OscillatorType; volume?: number };

const run = (step: number, ...pitches: number[]): Note[] => pitches.map((hz, index) => ({ hz, at: index * step }));

/** Plucked notes of the pentatonic scale, and a drum. */
const SOUNDS = {
  tap: [{ hz: 660, length: 0.05, volume: 0.08 }],
  card: [{ hz: 420, to: 180, length: 0.08 }],
  turn: run(0.11, 587, 880),
  notify: run(0.09, 784, 988),
  start: run(0.1, 392, 523, 587, 784),
  good: run(0.07, 659, 880),
  bad: [{ hz: 196, to: 147, length: 0.25 }],
  hit: [{ hz: 150, to: 45, length: 0.28, wave: "sine", volume: 0.5 }],
  win: run(0.12, 523, 587, 659, 784, 1047),
  lose: run(0.2, 440, 392, 330, 220),
} satisfies Record<string, Note[]>;

export const muted = createSavedStore("muted", false);

let context: AudioContext | undefined;

/** Browsers let sound begin only from a touch or a key. */
export function enableSound(): void {
  const Context = window.AudioContext ?? (window as { webkitAudioContext?: typeof AudioContext }).webkitAudioContext;
  if (!Context || muted.get()) return;
  context ??= new Context();
  if (context.state !== "running") context.resume().catch(() => {});
}

export function playSound(sound: keyof typeof SOUNDS | Note[]): void {
  if (muted.get() || context?.state !== "running") return;
  const notes: Note[] = typeof sound === "string" ? SOUNDS[sound] : sound;
  for (const { hz, to, at = 0, length = 0.35, wave = "triangle", volume = 0.16 } of notes) {
    const start = context.currentTime + at;
    const oscillator = context.createOscillator();
    const gain = context.createGain();
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(hz, start);
    if (to) oscillator.frequency.exponentialRampToValueAtTime(to, start + length);
    gain.gain.setValueAtTime(volume, start);
    gain.gain.exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(gain).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
