// What the rules, the server and the web client all say of a tournament. It defines no schema, so a browser may load it.
import type { Text } from "./text.ts";

export const FORMATS = ["swiss", "knockout", "round_robin", "tables"] as const;
export type Format = (typeof FORMATS)[number];

export const TIE_BREAKS = ["reached", "buchholz", "sonneborn_berger", "head_to_head", "wins"] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

/** What settled a pairing. `seed` is a knockout that stayed level, and `unplayed` was cut off by an early end. */
export const DECIDERS = ["play", "bye", "forfeit", "seed", "organiser", "unplayed"] as const;
export type Decider = (typeof DECIDERS)[number];

export const tournamentLimits = {
  name: 40,
  entrants: { swiss: 256, knockout: 256, round_robin: 64, tables: 256 } satisfies Record<Format, number>,
  /** Of a Swiss, or of rounds of tables. */
  rounds: 15,
  waitMinutes: { min: 1, usual: 5, max: 7 * 24 * 60 },
  daysAhead: 365,
  /** Before the start time. */
  checkInMinutes: 30,
  /** In a knockout that is level after its games. */
  extraGames: 2,
  /** Those of one pairing, with the void ones. */
  games: 20,
  /** Unfinished ones, of one organiser and of one entrant. */
  organised: 5,
  entered: 20,
  /** What an organiser may do to one tournament after making it. */
  deeds: 500,
  /** For how long after the end a result can be corrected. */
  correctionHours: 24,
  page: 20,
  trophies: 100,
} as const;

export const tieBreakNames: Record<TieBreak, Text> = {
  reached: { zh: "打到第几轮", en: "Round reached" },
  buchholz: { zh: "对手分", en: "Buchholz" },
  sonneborn_berger: { zh: "索伯分", en: "Sonneborn-Berger" },
  head_to_head: { zh: "直胜", en: "Head to head" },
  wins: { zh: "胜场", en: "Wins" },
};
