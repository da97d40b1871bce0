import type { Player, Seat, Text } from "@taoyuan/protocol";
import type { Event, Prompt, Role, View } from "@taoyuan/protocol/duel";
import { createContext, use } from "react";
import { playerName as nameOf } from "../../hall/index.ts";
import type { Selection } from "../choice/selection.ts";
import type { Choice } from "../choice/use-choice.ts";
import type { HabitControls } from "../choice/use-habits.ts";
import { strings } from "../strings.ts";
import type { Voice } from "../words/sentence.ts";
import type { Layout } from "./layout.ts";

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

/** What every part of the table draws from. */
export interface Scene extends Omit<TablePosition, "prompt"> {
  /** The seat drawn at the bottom: the viewer's, if they have one. */
  bottom: Seat;
  layout: Layout;
  voice: Voice;
  choice: Choice;
  habits: HabitControls;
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

/** Bots are numbered where there are several, so that the log can tell them apart. */
export function playerName(players: Player[], seat: Seat): Text {
  const player = players[seat] ?? { name: null, bot: null };
  const numbered = player.bot && players.filter(({ bot }) => bot).length > 1;
  return numbered ? strings.numberedBot(seat + 1) : nameOf(player);
}
