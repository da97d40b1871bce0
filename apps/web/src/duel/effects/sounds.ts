import { type Note, playSound } from "../../ui/index.ts";
import type { Sound } from "./cues.ts";

const NOTES: Record<Sound, Parameters<typeof playSound>[0]> = {
  card: [{ hz: 520, to: 200, length: 0.06, volume: 0.07 }],
  slash: [{ hz: 1900, to: 380, length: 0.16, wave: "sawtooth", volume: 0.04 }],
  hit: "hit",
  thunder: [0, 0.06, 0.15].map((at): Note => ({ hz: 130, to: 38, at, length: 0.4, wave: "sawtooth", volume: 0.1 })),
  heal: "good",
  skill: [784, 1175].map((hz, step) => ({ hz, at: step * 0.05, length: 0.4, wave: "sine", volume: 0.08 })),
  judge: [0, 0.12].map((at) => ({ hz: 880, to: 700, at, length: 0.05, wave: "square", volume: 0.04 })),
  // A gong: a low note with partials that are out of tune with it.
  death: [98, 151, 233].map((hz) => ({ hz, to: hz * 0.94, length: 1.4, wave: "sine", volume: 0.16 })),
};

export function sound(name: Sound): void {
  playSound(NOTES[name]);
}
