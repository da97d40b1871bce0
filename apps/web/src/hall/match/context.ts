import type { FeedTypes, Position } from "@taoyuan/client";
import type { Table } from "@taoyuan/protocol";
import { createContext } from "react";

/** What the hall's pieces need of a position, whatever the game. */
export type MatchFacts = Pick<Position<FeedTypes>, "info" | "status" | "seat" | "result">;

/** The table that a match screen is shown at, if any. */
export const AtTable = createContext<{ table: Table; showRoom(): void; leave(): Promise<void> } | null>(null);
