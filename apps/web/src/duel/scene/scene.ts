import type { Phrase, Player, Seat, Throw } from "@taoyuan/protocol";
import type { Event, Prompt, Role, View } from "@taoyuan/protocol/duel";
import { createContext, use } from "react";
import type { Selection } from "../choice/selection.ts";
import type { Choice } from "../choice/use-choice.ts";
import type { HabitControls } from "../choice/use-habits.ts";
import type { Sightings } from "../recall/sightings.ts";
import type { Voice } from "../words/sentence.ts";
import type { Layout } from "./layout.ts";
import type { Sitter } from "./sitters.ts";

/** A moment of a duel, as one viewer knows it. */
export interface TablePosition {
  view: View;
  /** All that led to `view`. Those added since the last render are animated. */
  events: Event[];
  /** To restrict what may be done, leave options or cards out of it. */
  prompt: Prompt | null;
  players: Player[];
}

/** The viewer's own guesses at hidden roles. */
export interface RoleNotes {
  roles: Partial<Record<Seat, Role>>;
  set(seat: Seat, role: Role | undefined): void;
}

/** A quick phrase, or something thrown. `from` and `at` are people. */
export interface Gesture {
  key: number;
  gesture: Phrase | Throw;
  from: number;
  at?: number;
}

export interface Gestures {
  /** Those that are in sight just now. */
  shown: Gesture[];
  /** Absent for a viewer who can't make any. */
  make?(gesture: Phrase | Throw, at?: number): void;
}

/** What every part of the table draws from. */
export interface Scene extends Omit<TablePosition, "prompt" | "players"> {
  /** By seat. */
  sitters: Sitter[];
  /** The seat drawn at the bottom: the viewer's in front, which is also `view.seat`, if they have any. */
  bottom: Seat;
  layout: Layout;
  voice: Voice;
  choice: Choice;
  /** `answering` says that the client is about to answer the open prompt by itself. */
  habits: HabitControls & { answering: boolean };
  sightings: Sightings;
  gestures: Gestures | undefined;
  /** What to draw the eye to. */
  pointed: Selection & { option: string | null };
  away: Seat[];
  notes: RoleNotes | undefined;
  /** Opens all that is known of a seat. */
  inspect(seat: Seat): void;
}

export const SceneContext = createContext<Scene | null>(null);

export function useScene(): Scene {
  const scene = use(SceneContext);
  if (!scene) throw new Error("useScene needs a DuelTable around it");
  return scene;
}
