import type { Text, Tournament, TournamentStanding } from "@taoyuan/protocol";
import { createContext, useContext } from "react";
import type { Translate } from "../ui/index.ts";
import { strings } from "./strings.ts";

/** What the parts of a tournament's page share. */
export interface Scene {
  tournament: Tournament;
  entrant(id: string): TournamentStanding | undefined;
  nameOf(id: string): string;
  /** On a projector there is nothing to press. */
  isStill: boolean;
  reload(): void;
}

export const InScene = createContext<Scene | null>(null);

export function sceneOf(tournament: Tournament, t: Translate, how: Pick<Scene, "isStill" | "reload">): Scene {
  const entrants = new Map(tournament.standings.map((standing) => [standing.id, standing]));
  function nameOf(id: string): string {
    const entrant = entrants.get(id);
    return entrant ? (entrant.alias ?? (entrant.name || t(strings.deleted))) : t(strings.someone);
  }
  return { tournament, entrant: (id) => entrants.get(id), nameOf, ...how };
}

export function useScene(): Scene {
  const scene = useContext(InScene);
  if (!scene) throw new Error("a part of a tournament is shown outside its page");
  return scene;
}

export function roundName({ format, rounds }: Tournament, round: number): Text {
  const last = format === "knockout" ? [strings.final, strings.semiFinals][rounds - round] : undefined;
  return last ?? strings.round(round);
}
